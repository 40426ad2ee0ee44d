// Conditions and loops.
#include "language/spell/lowering/lowering.h"

// Added to the steps that fit in a range before the fraction is dropped. It rounds up, but not for
// the error of a step such as 0.1.
static const double NEARLY_ONE = 1 - 1.0 / (1 << 20);

static const tree_expr *number_apart(lowering *l, const syntax *s) {
    return of_kind(l, lower_apart(l, s, false), IS_NUMBER, s->place).x;
}

void lower_if(lowering *l, const syntax *s) {
    const tree_expr *condition = number_apart(l, s->left);
    tree_node *node = add_node(l, NODE_IF);
    node->value = condition;
    block_mark mark = open_block(l, node);
    lower_block(l, add_node(l, NODE_ACTION), s->block);
    if (s->right)
        lower_block(l, add_node(l, NODE_ACTION), s->right);
    close_block(l, mark);
}

const tree_expr *open_counted_loop(lowering *l, const tree_expr *count, block_mark *mark) {
    tree_node *node = add_node(l, NODE_FOR);
    node->count = count;
    *mark = open_block(l, node);
    node->variable = new_variable(l);
    return leaf_term(l, EXPR_VARIABLE, node->variable);
}

static void finish_loop(lowering *l, const syntax *s, block_mark mark) {
    l->frame->loops++;
    lower_statements(l, s->block->items);
    l->frame->loops--;
    close_block(l, mark);
}

static const tree_expr *kept_number(lowering *l, const syntax *s) {
    int variables = l->variables;
    value v = value_of(l, IS_NUMBER, number_apart(l, s));
    return (l->variables == variables ? kept_value(l, v) : v).x;
}

static value open_range(lowering *l, const syntax *s, block_mark *mark) {
    const tree_expr *first = kept_number(l, s->left->left);
    const tree_expr *step = s->right ? kept_number(l, s->right) : number_term(l, 1);
    const tree_expr *span = binary_term(l, EXPR_SUBTRACT, number_apart(l, s->left->right), first);
    if (s->right && term_is(step, 0))
        COMPLAIN(l, s->right->place, "a step of 0 goes nowhere");
    const tree_expr *steps = binary_term(l, EXPR_DIVIDE, span, step);
    if (steps->op == EXPR_NUMBER && steps->number < 0 && !l->frame->is_function)
        warn(l->reading, s->left->place, "this loop never runs; to count down, write by -1");
    const tree_expr *count = binary_term(l, EXPR_ADD, steps, number_term(l, NEARLY_ONE));
    const tree_expr *turn = open_counted_loop(l, count, mark);
    return value_of(l, IS_NUMBER,
                    binary_term(l, EXPR_ADD, first, binary_term(l, EXPR_MULTIPLY, turn, step)));
}

static value open_list(lowering *l, const syntax *s, block_mark *mark) {
    value list = lower_apart(l, s->left, false);
    if (list.kind != IS_LIST && list.kind != IS_BAD)
        COMPLAIN(l, s->left->place, "expected a range such as 0..10, or a list, not %s",
                 kind_words(list.kind));
    if (s->right)
        COMPLAIN(l, s->right->place, "only a range takes a step");
    int length = list.kind == IS_LIST ? list.list->x.length : 0;
    return list_element(l, list, open_counted_loop(l, number_term(l, length), mark));
}

void lower_for(lowering *l, const syntax *s) {
    block_mark mark;
    value v = s->left->kind == SYNTAX_RANGE ? open_range(l, s, &mark) : open_list(l, s, &mark);
    declare_local(l, s, held_value(l, v), "a loop's own");
    finish_loop(l, s, mark);
}

void lower_repeat(lowering *l, const syntax *s) {
    block_mark mark;
    open_counted_loop(l, number_apart(l, s->items), &mark);
    finish_loop(l, s, mark);
}

void lower_while(lowering *l, const syntax *s) {
    block_mark mark = open_block(l, add_node(l, NODE_LOOP));
    block_mark test = open_block(l, add_node(l, NODE_ACTION));
    const tree_expr *is_over = unary_term(l, EXPR_NOT, lower_number(l, s->items));
    tree_node *check = add_node(l, NODE_IF), *leave = new_node(l, NODE_ACTION);
    check->value = is_over;
    check->first_child = leave;
    leave->first_child = new_node(l, NODE_BREAK);
    close_block(l, test);
    finish_loop(l, s, mark);
}

void lower_loop(lowering *l, const syntax *s) {
    finish_loop(l, s, open_block(l, add_node(l, NODE_LOOP)));
}

void lower_leap(lowering *l, const syntax *s) {
    if (l->frame->loops == 0)
        COMPLAIN(l, s->place, "%s belongs in a loop", s->word->text);
    add_node(l, symbol_is(s->word, "break") ? NODE_BREAK : NODE_CONTINUE);
}
