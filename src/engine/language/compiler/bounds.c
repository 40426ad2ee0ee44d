#include "language/compiler/bounds.h"

#include <math.h>

// Expressions may share their parts, so a walk to any depth could be exponential.
enum {
    MOST_DEPTH = 8
};

static const bounds anything = {-HUGE_VAL, HUGE_VAL};

static bounds joined(bounds a, bounds b) {
    return (bounds){fmin(a.low, b.low), fmax(a.high, b.high)};
}

// A script's numbers are finite, so zero times any of them is zero.
static bounds times(bounds a, double factor) {
    return factor == 0     ? (bounds){0, 0}
           : isinf(factor) ? anything
                           : joined((bounds){a.low * factor, a.low * factor},
                                    (bounds){a.high * factor, a.high * factor});
}

static bounds sum(bounds a, bounds b) {
    bounds both = {a.low + b.low, a.high + b.high};
    return isnan(both.low) || isnan(both.high) ? anything : both;
}

static bounds within(const tree_expr *expr, int depth) {
    if (!expr || depth == MOST_DEPTH)
        return anything;
    bounds a = within(expr->left, depth + 1), b = within(expr->right, depth + 1);
    switch (expr->op) {
    case EXPR_NUMBER: return (bounds){expr->number, expr->number};
    case EXPR_RANK:
    case EXPR_RAND: return (bounds){0, 1};
    case EXPR_SIN:
    case EXPR_COS: return (bounds){-1, 1};
    case EXPR_NEGATE: return times(a, -1);
    case EXPR_ADD: return sum(a, b);
    case EXPR_SUBTRACT: return sum(a, times(b, -1));
    case EXPR_MULTIPLY: return joined(times(a, b.low), times(a, b.high));
    case EXPR_DIVIDE: return b.low == b.high && b.low != 0 ? times(a, 1 / b.low) : anything;
    case EXPR_ABS: return (bounds){0, fmax(-a.low, a.high)};
    case EXPR_MIN: return (bounds){fmin(a.low, b.low), fmin(a.high, b.high)};
    case EXPR_MAX: return (bounds){fmax(a.low, b.low), fmax(a.high, b.high)};
    case EXPR_CHOOSE: return joined(a, b);
    default: return anything;
    }
}

bounds bounds_of(const tree_expr *expr) {
    return within(expr, 0);
}
