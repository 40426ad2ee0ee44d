// The walk over an expression.
#include "language/spell/lowering/lowering.h"

static value look_of(lowering *l, ergo_style style, ergo_colour colour) {
    value v = value_of(l, style ? IS_STYLE : IS_COLOUR, number_term(l, style + colour));
    v.styles = style ? style_set_of(style) : 0;
    return v;
}

static value lower_global(lowering *l, global *declared, const syntax *s) {
    bool is_call = s->kind == SYNTAX_CALL;
    const char *name = s->name->text;
    if (declared->kind == GLOBAL_FUNCTION && (is_call || !declared->declaration->items))
        return call_function(l, declared, s);
    if ((declared->kind == GLOBAL_CONSTANT || declared->kind == GLOBAL_SETTING) && !is_call)
        return constant_value(l, declared);
    if (declared->kind == GLOBAL_BULLET && !is_call) {
        value v = value_of(l, IS_BULLET, NULL);
        v.bullet = declared;
        return v;
    }
    if (declared->kind == GLOBAL_FUNCTION)
        refuse(l->reading, s->place, "%s is a function; write %s(...)", name, name);
    else if (declared->kind == GLOBAL_BULLET)
        refuse(l->reading, s->place, "%s gets its arguments where it is fired", name);
    else if (declared->kind == GLOBAL_PATTERN)
        refuse(l->reading, s->place,
               "%s is a pattern, which has no value; call it on a line of its own", name);
    else if (declared->kind == GLOBAL_EFFECT)
        refuse(l->reading, s->place, "%s is an effect, which has no value", name);
    else if (declared->kind != GLOBAL_BROKEN)
        refuse(l->reading, s->place, "%s is no function; write just %s", name, name);
    return bad_value(l);
}

// A variable does not hide a function of its name from a call.
static value lower_named(lowering *l, const syntax *s) {
    bool is_call = s->kind == SYNTAX_CALL;
    const meaning *means = meaning_of(l, s->name);
    const binding *local = is_call ? NULL : find_local(l, s);
    global *declared = find_global(l, s->name);
    if (local)
        return local->value;
    if (declared)
        return lower_global(l, declared, s);
    if ((style_of_name(l, s->name) || means->colour) && !is_call)
        return look_of(l, style_of_name(l, s->name), means->colour);
    if (means->built_in)
        return library_value(l, s);
    if (l->frame->is_library && l->share && symbol_is(s->name, "share_of_way"))
        return value_of(l, IS_NUMBER, l->share);
    refuse_name(l, s, is_call ? "function" : "name");
    return bad_value(l);
}

static value lower_member(lowering *l, const syntax *s) {
    value point = of_kind(l, lower_value(l, s->left), IS_POINT, s->left->place);
    bool is_x = symbol_is(s->name, "x");
    if (!is_x && !symbol_is(s->name, "y"))
        COMPLAIN(l, s->place, "a point has only .x and .y");
    return point.kind == IS_BAD ? point : value_of(l, IS_NUMBER, is_x ? point.x : point.y);
}

static value lower_unary(lowering *l, const syntax *s) {
    value v = lower_value(l, s->left);
    if (v.kind != IS_POINT || s->op == TOKEN_NOT)
        v = of_kind(l, v, IS_NUMBER, s->left->place);
    if (s->op == TOKEN_PLUS)
        return v;
    tree_operator op = s->op == TOKEN_NOT ? EXPR_NOT : EXPR_NEGATE;
    const tree_expr *x = unary_term(l, op, v.x);
    return v.kind == IS_POINT ? point_of(x, unary_term(l, op, v.y)) : value_of(l, v.kind, x);
}

static value lower_choice(lowering *l, const syntax *s) {
    const tree_expr *condition = lower_number(l, s->third);
    value yes = lower_value(l, s->left), no = lower_value(l, s->right);
    value v = common_kind(l, yes, no, s->right->place);
    condition = v.kind == IS_POINT ? held(l, condition) : condition;
    v.x = choice_term(l, condition, yes.x, no.x);
    v.y = v.kind == IS_POINT ? choice_term(l, condition, yes.y, no.y) : v.x;
    if (condition->op == EXPR_NUMBER && v.kind == IS_STYLE)
        v.styles = condition->number != 0 ? yes.styles : no.styles;
    return v;
}

static value lower_pair(lowering *l, const syntax *s) {
    value left = lower_value(l, s->left), right = lower_value(l, s->right);
    if (s->kind == SYNTAX_BINARY)
        return apply_operator(l, s->op, left, right, s->place);
    left = of_kind(l, left, s->kind == SYNTAX_POINT ? IS_NUMBER : IS_LIST, s->left->place);
    right = of_kind(l, right, IS_NUMBER, s->right->place);
    if (left.kind == IS_BAD || right.kind == IS_BAD)
        return bad_value(l);
    return s->kind == SYNTAX_POINT ? point_of(left.x, right.x) : list_element(l, left, right.x);
}

static value misplaced(lowering *l, const syntax *s, const char *cause) {
    COMPLAIN(l, s->place, "%s", cause);
    return bad_value(l);
}

static value lower_by_kind(lowering *l, const syntax *s) {
    switch (s->kind) {
    case SYNTAX_NUMBER: return value_of(l, IS_NUMBER, number_term(l, s->number));
    case SYNTAX_NAME:
    case SYNTAX_CALL: return lower_named(l, s);
    case SYNTAX_POINT:
    case SYNTAX_INDEX:
    case SYNTAX_BINARY: return lower_pair(l, s);
    case SYNTAX_LIST: return lower_list(l, s);
    case SYNTAX_MEMBER: return lower_member(l, s);
    case SYNTAX_UNARY: return lower_unary(l, s);
    case SYNTAX_CHOICE: return lower_choice(l, s);
    case SYNTAX_SIGNAL: return lower_seen_signal(l, s);
    case SYNTAX_STRING:
        return misplaced(l, s, "a pattern has no use for text; names need no quotation marks");
    case SYNTAX_RANGE:
        return misplaced(l, s, "a range belongs in a for; for a random number, write random(a, b)");
    case SYNTAX_BAD: return bad_value(l);
    default: return misplaced(l, s, "expected a value");
    }
}

value walk_value(lowering *l, const syntax *s) {
    if (l->depth >= SPELL_MAX_DEPTH) {
        COMPLAIN(l, s->place, "an expression can be %d deep, with the functions that it calls",
                 SPELL_MAX_DEPTH);
        l->reading->stopped = true;
    }
    if (!spend(l, 1))
        return bad_value(l);
    l->depth++;
    const tree_node **start = l->tail;
    value v = lower_by_kind(l, s);
    if (s->kind == SYNTAX_CALL && !l->birthplace) // whose own variables must last
        v = with_fewer_variables(l, start, v);
    l->depth--;
    return v;
}
