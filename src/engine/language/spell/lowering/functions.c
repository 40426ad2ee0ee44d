// Functions, which are expanded at each call.
#include "language/spell/lowering/lowering.h"

// A function that may return early runs as a loop of one turn, which each return breaks out of
// after it has put the result in these variables.
typedef struct outcome {
    int variables[2];
    value result;
    bool has_result;
} outcome;

static bool is_return(const syntax *s) {
    return s->kind == SYNTAX_COMMAND && symbol_is(s->word, "return");
}

static const syntax *last_of(const syntax *block) {
    const syntax *last = block ? block->items : NULL;
    while (last && last->next)
        last = last->next;
    return last;
}

static bool ends_in_return(const syntax *block) {
    const syntax *last = last_of(block);
    return last && (is_return(last) || (last->kind == SYNTAX_IF && ends_in_return(last->block) &&
                                        ends_in_return(last->right)));
}

static int returns_in(lowering *l, const syntax *block) {
    int count = 0;
    for (const syntax *s = block ? block->items : NULL; s && spend(l, 1); s = s->next)
        count += is_return(s) + returns_in(l, s->kind == SYNTAX_BLOCK ? s : s->block) +
                 (s->kind == SYNTAX_IF ? returns_in(l, s->right) : 0);
    return count;
}

void lower_function_return(lowering *l, const syntax *command) {
    outcome *out = l->frame->outcome;
    if (!command->items || command->items->next || command->block)
        COMPLAIN(l, command->place, "a function returns one value");
    else if (l->frame->loops > 0)
        COMPLAIN(l, command->place, "a function cannot return from inside a loop; break first");
    if (!command->items || !out)
        return;
    value v = lower_value(l, command->items);
    out->result = common_kind(l, out->has_result ? out->result : v, v, command->items->place);
    out->has_result = true;
    set_variable(l, NODE_ASSIGN, out->variables[0], v.x);
    if (v.kind == IS_POINT)
        set_variable(l, NODE_ASSIGN, out->variables[1], v.y);
    add_node(l, NODE_BREAK);
}

static value expand_with_returns(lowering *l, const syntax *block) {
    outcome out = {.result = bad_value(l)};
    out.variables[0] = new_variable(l);
    out.variables[1] = new_variable(l);
    tree_node *once = new_node(l, NODE_FOR);
    once->count = number_term(l, 1);
    once->variable = new_variable(l);
    l->frame->outcome = &out;
    lower_block(l, once, block);
    l->frame->outcome = NULL;
    const tree_expr **parts[2] = {&out.result.x, &out.result.y};
    for (int i = 0; i < (out.result.kind == IS_POINT ? 2 : 1); i++) {
        set_variable(l, NODE_VARIABLE, out.variables[i], number_term(l, 0));
        *parts[i] = leaf_term(l, EXPR_VARIABLE, out.variables[i]);
    }
    append_node(l, once);
    return out.result;
}

static value expand_block(lowering *l, const syntax *declaration) {
    const syntax *block = declaration->block, *last = last_of(block);
    if (!ends_in_return(block) && !block->has_lost_some)
        COMPLAIN(l, declaration->place, "%s must end by returning a value",
                 declaration->name->text);
    if (!last || !is_return(last) || !last->items || last->items->next || returns_in(l, block) > 1)
        return expand_with_returns(l, block);
    for (const syntax *s = block->items; s != last && spend(l, 1); s = s->next) {
        syntax alone = *s;
        alone.next = NULL;
        lower_statements(l, &alone);
    }
    return lower_value(l, last->items);
}

// An argument that the body names once needs no variable.
value expand_function(lowering *l, const syntax *declaration, value *arguments, frame *inner) {
    value *argument = arguments;
    EACH (parameter, declaration->items) {
        if (declaration->block || is_named_in(l, parameter->name, declaration->left, 2))
            *argument = held_value(l, *argument);
        argument++;
    }
    birthplace *born = l->birthplace;
    l->birthplace = NULL;
    inner->is_function = true;
    frame_mark mark = enter_frame(l, inner);
    bind_arguments(l, declaration, arguments);
    value v = declaration->block ? expand_block(l, declaration) : lower_value(l, declaration->left);
    leave_frame(l, mark);
    l->birthplace = born;
    return v;
}

// With no `call`, it only checks the body.
value call_function(lowering *l, global *function, const syntax *call) {
    value arguments[MOST_ARGUMENTS];
    if (call)
        lower_arguments(l, function->declaration, call, arguments);
    else
        bad_arguments(l, function->declaration, arguments);
    if (function->is_open) {
        refuse(l->reading, call ? call->place : l->place, "a function cannot call itself");
        return bad_value(l);
    }
    function->is_open = function->is_used = true;
    value v = expand_function(l, function->declaration, arguments, &(frame){0});
    function->is_open = false;
    return v;
}
