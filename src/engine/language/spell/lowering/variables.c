// Declaring and assigning.
#include "language/spell/lowering/lowering.h"

void lower_variable(lowering *l, const syntax *s) {
    bool is_constant = symbol_is(s->word, "const");
    int variables = l->variables;
    value v = lower_apart(l, s->left, !is_constant);
    if (is_constant && l->variables == variables)
        v = kept_value(l, v);
    if (!is_constant && v.kind >= IS_STYLE) {
        COMPLAIN(l, s->left->place, "a var cannot hold %s; write const", kind_words(v.kind));
        v = bad_value(l);
    }
    v.y = v.kind == IS_POINT ? v.y : v.x;
    declare_local(l, s, v, is_constant ? "a const" : NULL);
}

static bool reads(const tree_expr *term, int variable) {
    return term && ((term->op == EXPR_VARIABLE && term->parameter == variable) ||
                    reads(term->left, variable) || reads(term->right, variable) ||
                    reads(term->condition, variable));
}

static void assign(lowering *l, value target, value v) {
    bool is_point = target.kind == IS_POINT;
    if (is_point && reads(v.y, target.x->parameter))
        v.y = value_in_variables(l, value_of(l, IS_NUMBER, v.y)).x;
    set_variable(l, NODE_ASSIGN, target.x->parameter, v.x);
    if (is_point)
        set_variable(l, NODE_ASSIGN, target.y->parameter, v.y);
}

static bool is_assignable(lowering *l, const syntax *named) {
    if (named->kind != SYNTAX_NAME) {
        COMPLAIN(l, named->place, "only a var, or its .x or .y, can be assigned to");
        return false;
    }
    const binding *local = find_local(l, named);
    const meaning *means = named->name->meaning;
    if (local && local->role)
        COMPLAIN(l, named->place, "%s is %s, so it cannot be assigned to; copy it to a var",
                 named->name->text, local->role);
    else if (!local && (means->global || means->built_in || means->style || means->colour))
        COMPLAIN(l, named->place, "%s is not a var, so it cannot be assigned to",
                 named->name->text);
    else if (!local)
        refuse_name(l, named, "variable");
    return local && !local->role;
}

void lower_assignment(lowering *l, const syntax *s) {
    if (lower_quantity_assignment(l, s))
        return;
    bool allowed = is_assignable(l, s->left->kind == SYNTAX_MEMBER ? s->left->left : s->left);
    value target = allowed ? lower_value(l, s->left) : bad_value(l);
    value v = lower_value(l, s->right);
    if (s->op != TOKEN_ASSIGN)
        v = apply_operator(l, s->op, target, v, source_span(s->place, s->right->place));
    if (target.kind != IS_BAD)
        assign(l, target, of_kind(l, v, target.kind, s->right->place));
}
