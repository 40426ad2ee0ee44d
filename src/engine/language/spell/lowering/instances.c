// Patterns and bullets. A body is lowered after its callers, so calls may go round in circles.
#include "language/spell/lowering/lowering.h"

#include <string.h>

enum {
    MOST_INSTANCES = 256 // of one declaration
};

static bool same_numbers(lowering *l, const tree_list *a, const tree_list *b) {
    spend(l, a->length / 64);
    return a->length == b->length &&
           (a->length == 0 ||
            memcmp(a->numbers, b->numbers, (size_t)a->length * sizeof(double)) == 0);
}

static bool is_alike(lowering *l, const value *a, const value *b) {
    if (a->kind != b->kind || a->styles != b->styles || a->bullet != b->bullet)
        return false;
    if (a->kind == IS_NAME)
        return a->x->op == EXPR_NUMBER ? term_is(b->x, a->x->number)
                                       : b->x->op != EXPR_NUMBER && a->names == b->names;
    return a->kind != IS_LIST || a->list == b->list ||
           (a->list->kind == b->list->kind && same_numbers(l, &a->list->x, &b->list->x) &&
            same_numbers(l, &a->list->y, &b->list->y));
}

static instance *add_instance(lowering *l, global *routine, const value *arguments, int count,
                              source_place place) {
    instance *made = reading_take(l->reading, sizeof *made + (size_t)count * sizeof(value));
    made->of = routine;
    made->document = l->document;
    made->node = new_node(l, routine->kind == GLOBAL_BULLET ? NODE_BULLET : NODE_ACTION);
    made->node->label = routine->declaration->name->text;
    made->node->where = routine->declaration->place;
    made->node->line = made->node->where.line;
    for (int i = 0, numbers = 0; i < count; i++)
        made->arguments[i] = as_parameter(l, arguments[i], &numbers, place);
    made->sibling = routine->instances;
    *(l->last_instance ? &l->last_instance->next : &l->first_instance) = made;
    routine->is_used = true;
    return routine->instances = l->last_instance = made;
}

instance *instance_of(lowering *l, global *routine, const value *arguments, source_place place) {
    int count = 0, seen = 0;
    EACH (parameter, routine->declaration->items)
        count++;
    if (routine->instances && routine->instances->document != l->document)
        routine->instances = NULL;
    for (instance *known = routine->instances; known; known = known->sibling) {
        int alike = 0;
        while (alike < count && is_alike(l, &known->arguments[alike], &arguments[alike]))
            alike++;
        if (++seen == MOST_INSTANCES && alike < count)
            refuse(l->reading, place, "%s is given more than %d sets of styles, bullets and lists",
                   routine->declaration->name->text, MOST_INSTANCES);
        if (alike == count || seen == MOST_INSTANCES || l->reading->faults.count > 0)
            return known;
    }
    return add_instance(l, routine, arguments, count, place);
}

tree_node *reference_to(lowering *l, global *routine, const value *arguments, source_place place) {
    instance *called = instance_of(l, routine, arguments, place);
    tree_node *reference = new_node(l, NODE_REFERENCE);
    reference->target = called->node;
    called->calls++;
    EACH (parameter, routine->declaration->items)
        pass_value(reference, *arguments++);
    return reference;
}

void lower_script(lowering *l, tree_node *routine, const syntax *first) {
    int variables = l->variables;
    frame *script = l->script;
    l->script = l->frame;
    tree_node *action = routine->kind == NODE_BULLET ? new_node(l, NODE_ACTION) : routine;
    block_mark mark = open_block(l, action);
    l->variables = 0;
    if (routine->kind == NODE_BULLET || routine == l->entry ||
        (!l->dialect && strcmp(routine->label, "main") == 0))
        lower_with_handlers(l, first);
    else
        lower_statements(l, first);
    close_block(l, mark);
    l->variables = variables;
    l->script = script;
    if (action != routine)
        routine->first_child = action;
}

void lower_instance(lowering *l, instance *body) {
    const syntax *declaration = body->of->declaration, *first = declaration->block->items;
    frame inside = {.is_bullet = body->of->kind == GLOBAL_BULLET};
    while (inside.is_bullet && first && first->kind == SYNTAX_OPTIONS)
        first = first->next;
    l->place = declaration->place;
    frame_mark mark = enter_frame(l, &inside);
    bind_arguments(l, declaration, body->arguments);
    lower_script(l, body->node, first);
    leave_frame(l, mark);
}

void lower_instances(lowering *l) {
    for (; l->first_instance && spend(l, 1); l->first_instance = l->first_instance->next)
        lower_instance(l, l->first_instance);
    l->first_instance = l->last_instance = NULL;
}
