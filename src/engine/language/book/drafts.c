// The nodes that give an order its numbers, and then carry it out.
#include "language/book/binder.h"

void give(binder *b, order_draft *draft, const tree_expr *term) {
    if (++draft->numbers == ORDER_MAX_NUMBERS)
        FAULT(b, b->lowering.place, "a command can be given %d numbers that are not constants",
              ORDER_MAX_NUMBERS - 1);
    add_node(&b->lowering, NODE_GIVE)->value = term;
}

// The draft's value at `place` is a routine or a pattern.
void give_arguments(binder *b, order_draft *draft, int place, const tree_node *reference) {
    ergo_value *called = &draft->values[place];
    double constants[TREE_MAX_PARAMETERS];
    int count = called->argument_count = reference->parameter_count, known = 0;
    for (; known < count && reference->parameters[known]->op == EXPR_NUMBER; known++)
        constants[known] = reference->parameters[known]->number;
    if (known == count) {
        called->arguments = count ? keep(b, constants, (size_t)count * sizeof *constants) : NULL;
        return;
    }
    draft->gaps[draft->order.gap_count++] = (book_gap){.value = place};
    for (int i = 0; i < count; i++)
        give(b, draft, reference->parameters[i]);
}

void finish_order(binder *b, order_draft *draft, const tree_expr *last) {
    lowering *l = &b->lowering;
    book_order order = draft->order;
    order.where = kept_place(b, l->place);
    if (order.command) {
        int count = order.command->option_count;
        if (order.block_option)
            draft->values[order.block_option - 1] = draft->values[count];
        spend(l, count / 2);
        order.values = keep(b, draft->values, (size_t)(count + 1) * sizeof *draft->values);
        order.gaps = keep(b, draft->gaps, (size_t)order.gap_count * sizeof *draft->gaps);
    }
    tree_node *node = add_node(l, NODE_ORDER);
    node->value = last ? last : number_term(l, 0);
    node->variable = b->book->orders.count;
    *(book_order *)append_item(b, &b->book->orders, sizeof order) = order;
}
