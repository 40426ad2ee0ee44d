// Constants of each kind, checked against their limits.
#include "language/effects/composer.h"

#include <math.h>

bool is_call_of(const syntax *s, const char *name) {
    return s->kind == SYNTAX_CALL && symbol_is(s->name, name);
}

value constant_of(composer *c, const syntax *s) {
    lowering *l = &c->lowering;
    value v = lower_value(l, s);
    if (v.kind > IS_POINT || v.kind == IS_BAD || (v.x->op == EXPR_NUMBER && v.y->op == EXPR_NUMBER))
        return v;
    FAULT(c, s,
          "an effect's values are worked out when it loads, so nothing in them can be random or "
          "sensed; for chance, write a range such as 2..9");
    return bad_value(l);
}

static double limited(composer *c, const syntax *s, double number, limits allowed) {
    if (!(number >= allowed.low && number <= allowed.high))
        FAULT(c, s, "%s is from %.10g to %.10g, and this is %.10g", allowed.what, allowed.low,
              allowed.high, number);
    return fmin(fmax(number, allowed.low), allowed.high);
}

static value constant_of_kind(composer *c, const syntax *s, value_kind kind, limits allowed) {
    if (s->kind == SYNTAX_RANGE || s->kind == SYNTAX_CURVE) {
        FAULT(c, s, "%s cannot be a %s here", allowed.what,
              s->kind == SYNTAX_RANGE ? "range" : "curve");
        return bad_value(&c->lowering);
    }
    return of_kind(&c->lowering, constant_of(c, s), kind, s->place);
}

double number_within(composer *c, const syntax *s, limits allowed) {
    value v = constant_of_kind(c, s, IS_NUMBER, allowed);
    return v.kind == IS_BAD ? fmin(fmax(1, allowed.low), allowed.high)
                            : limited(c, s, v.x->number, allowed);
}

float_range range_within(composer *c, const syntax *s, limits allowed) {
    double first = number_within(c, s->kind == SYNTAX_RANGE ? s->left : s, allowed);
    double last = s->kind == SYNTAX_RANGE ? number_within(c, s->right, allowed) : first;
    return (float_range){(float)fmin(first, last), (float)fmax(first, last)};
}

vec2 point_within(composer *c, const syntax *s, limits allowed) {
    value v = constant_of_kind(c, s, IS_POINT, allowed);
    if (v.kind == IS_BAD)
        return vec2(0, 0);
    float x = (float)limited(c, s, v.x->number, allowed);
    return vec2(x, (float)limited(c, s, v.y->number, allowed));
}

int word_among(composer *c, const syntax *s, const char *what, const char *const *words) {
    if (s->kind != SYNTAX_NAME && s->kind != SYNTAX_CALL) {
        FAULT(c, s, "expected the name of a %s, such as %s", what, words[0]);
        return 0;
    }
    text_nearest nearest = {.written = s->name->text};
    for (int i = 0; words[i]; i++) {
        if (symbol_is(s->name, words[i]))
            return i;
        text_offer(&nearest, words[i]);
    }
    refuse_unknown(c->lowering.reading, s->place, what, &nearest);
    return 0;
}

bool arguments_of(composer *c, const syntax *call, int least, int most, const char *usage,
                  const syntax **arguments) {
    const syntax *item = call->items;
    int count = 0;
    bool is_plain = true;
    for (int i = 0; i < most; i++, item = item ? item->next : NULL) {
        arguments[i] = item;
        count += item != NULL;
        is_plain &= !item || item->kind != SYNTAX_OPTION;
    }
    if (count >= least && !item && is_plain)
        return true;
    FAULT(c, call, "write %s", usage);
    return false;
}
