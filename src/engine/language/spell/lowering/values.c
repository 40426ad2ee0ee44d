// Kinds of value, and what the operators make of them.
#include "language/spell/lowering/lowering.h"

enum {
    MOST_POWER = 16,
    MOST_NAMES = 4096,
};

static const tree_operator operators[TOKEN_KINDS] = {
    [TOKEN_PLUS] = EXPR_ADD,
    [TOKEN_ADD_TO] = EXPR_ADD,
    [TOKEN_MINUS] = EXPR_SUBTRACT,
    [TOKEN_SUBTRACT_FROM] = EXPR_SUBTRACT,
    [TOKEN_TIMES] = EXPR_MULTIPLY,
    [TOKEN_MULTIPLY_BY] = EXPR_MULTIPLY,
    [TOKEN_DIVIDE] = EXPR_DIVIDE,
    [TOKEN_DIVIDE_BY] = EXPR_DIVIDE,
    [TOKEN_REMAINDER] = EXPR_REMAINDER,
    [TOKEN_REMAINDER_BY] = EXPR_REMAINDER,
    [TOKEN_LESS] = EXPR_LESS,
    [TOKEN_LESS_OR_EQUAL] = EXPR_LESS_OR_EQUAL,
    [TOKEN_GREATER] = EXPR_GREATER,
    [TOKEN_GREATER_OR_EQUAL] = EXPR_GREATER_OR_EQUAL,
    [TOKEN_EQUAL] = EXPR_EQUAL,
    [TOKEN_UNEQUAL] = EXPR_UNEQUAL,
    [TOKEN_AND] = EXPR_AND,
    [TOKEN_OR] = EXPR_OR,
};

value value_of(lowering *l, value_kind kind, const tree_expr *x) {
    x = x ? x : number_term(l, 0);
    return (value){.kind = kind, .x = x, .y = x};
}

value point_of(const tree_expr *x, const tree_expr *y) {
    return (value){.kind = IS_POINT, .x = x, .y = y};
}

// It is no constant, so that nothing finds it out of range.
value bad_value(lowering *l) {
    return value_of(l, IS_BAD, leaf_term(l, EXPR_RANK, 0));
}

const char *kind_words(value_kind kind) {
    static const char *const words[] = {
        [IS_BAD] = "a value",     [IS_NUMBER] = "a number",       [IS_COLOUR] = "a colour",
        [IS_POINT] = "a point",   [IS_STYLE] = "a style",         [IS_LIST] = "a list",
        [IS_BULLET] = "a bullet", [IS_NAME] = "a name or a text",
    };
    return words[kind];
}

value of_kind(lowering *l, value v, value_kind kind, source_place place) {
    if (kind == IS_COLOUR && v.kind == IS_NUMBER)
        v.kind = kind;
    if (v.kind == kind || v.kind == IS_BAD)
        return v;
    COMPLAIN(l, place, "expected %s%s, not %s", kind_words(kind),
             kind == IS_POINT ? " such as (0, 0)" : "", kind_words(v.kind));
    return bad_value(l);
}

const tree_expr *lower_number(lowering *l, const syntax *s) {
    return of_kind(l, lower_value(l, s), IS_NUMBER, s->place).x;
}

static bool is_numeric(value v) {
    return v.kind == IS_NUMBER || v.kind == IS_COLOUR;
}

static const name_choice *joined_names(lowering *l, const name_choice *first,
                                       const name_choice *second, source_place place) {
    if (!first || !second || first == second)
        return first;
    if (first->count + second->count > MOST_NAMES) {
        COMPLAIN(l, place, "a value can be chosen among %d names and texts", MOST_NAMES);
        return first;
    }
    name_choice *both = TAKE(l->reading, name_choice);
    *both = (name_choice){first->count + second->count, .first = first, .second = second};
    return both;
}

// The first, as the kind that either could be.
value common_kind(lowering *l, value first, value second, source_place place) {
    if (first.kind == IS_BAD || second.kind == IS_BAD)
        return bad_value(l);
    if (first.kind == IS_LIST || first.kind == IS_BULLET) {
        COMPLAIN(l, place, "%s cannot be chosen or listed; use an if", kind_words(first.kind));
        return bad_value(l);
    }
    if (is_numeric(first) && is_numeric(second))
        first.kind = first.kind == second.kind ? first.kind : IS_COLOUR;
    else if (of_kind(l, second, first.kind, place).kind == IS_BAD)
        return bad_value(l);
    first.styles |= second.styles;
    first.names = joined_names(l, first.names, second.names, place);
    return first;
}

static value raised(lowering *l, value base, value power, source_place place) {
    double times = power.x->op == EXPR_NUMBER ? power.x->number : -1;
    if (times < 0 || times > MOST_POWER || times != (int)times) {
        COMPLAIN(l, place, "a power must be a constant whole number from 0 to %d", MOST_POWER);
        return bad_value(l);
    }
    const tree_expr *factor = times > 1 ? held(l, base.x) : base.x, *product = number_term(l, 1);
    for (int i = 0; i < times; i++)
        product = binary_term(l, EXPR_MULTIPLY, product, factor);
    return value_of(l, IS_NUMBER, product);
}

static value on_parts(lowering *l, tree_operator op, value left, value right) {
    value *single = left.kind != IS_POINT ? &left : right.kind != IS_POINT ? &right : NULL;
    if (single)
        single->x = single->y = held(l, single->x);
    const tree_expr *x = binary_term(l, op, left.x, right.x);
    return point_of(x, binary_term(l, op, left.y, right.y));
}

value apply_operator(lowering *l, token_kind mark, value left, value right, source_place place) {
    tree_operator op = operators[mark];
    bool compares = op == EXPR_EQUAL || op == EXPR_UNEQUAL;
    bool adds = op == EXPR_ADD || op == EXPR_SUBTRACT;
    bool numbers = left.kind == IS_NUMBER && right.kind == IS_NUMBER;
    bool points = left.kind == IS_POINT && right.kind == IS_POINT;
    if (left.kind == IS_BAD || right.kind == IS_BAD)
        return bad_value(l);
    if (mark == TOKEN_POWER && numbers)
        return raised(l, left, right, place);
    if (numbers || (compares && is_numeric(left) && is_numeric(right)) ||
        (compares && left.kind == right.kind && (left.kind == IS_STYLE || left.kind == IS_NAME)))
        return value_of(l, IS_NUMBER, binary_term(l, op, left.x, right.x));
    if (adds && is_numeric(left) && is_numeric(right))
        return value_of(l, left.kind == right.kind ? IS_NUMBER : IS_COLOUR,
                        binary_term(l, op, left.x, right.x));
    if (compares && points) {
        value both = on_parts(l, op, left, right);
        return value_of(l, IS_NUMBER,
                        binary_term(l, op == EXPR_EQUAL ? EXPR_AND : EXPR_OR, both.x, both.y));
    }
    bool scales = (left.kind == IS_POINT && right.kind == IS_NUMBER) ||
                  (op == EXPR_MULTIPLY && left.kind == IS_NUMBER && right.kind == IS_POINT);
    if ((adds && points) || ((op == EXPR_MULTIPLY || op == EXPR_DIVIDE) && (points || scales)))
        return on_parts(l, op, left, right);
    COMPLAIN(l, place, "%s does not work on %s and %s",
             mark == TOKEN_AND  ? "\"and\""
             : mark == TOKEN_OR ? "\"or\""
                                : token_spelling(mark),
             kind_words(left.kind), kind_words(right.kind));
    return bad_value(l);
}
