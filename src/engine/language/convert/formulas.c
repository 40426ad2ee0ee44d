#include "language/convert/formulas.h"

#include <math.h>
#include <string.h>

enum {
    MOST_BYTES = 256 << 20,
    MOST_SIZE = 1 << 20, // where counting stops
};

static local no_name;
static const formula failure = {FORMULA_NUMBER, .name = &no_name, .size = 1};

void *workshop_take(workshop *w, size_t size) {
    w->bytes += size;
    w->is_full |= w->bytes > MOST_BYTES;
    void *memory = workshop_failed(w) ? NULL : tree_storage_take(&w->storage, size);
    w->lacks_memory |= !memory && !w->is_full;
    return memory;
}

span any_span(void) {
    return (span){-INFINITY, INFINITY, false};
}

span spans_joined(span a, span b) {
    return (span){fmin(a.low, b.low), fmax(a.high, b.high), a.is_whole && b.is_whole};
}

// Rounding keeps the order of numbers, so the extremes of these operations are at the corners.
static span span_of(tree_operator op, span a, span b) {
    if (op >= EXPR_LESS && op <= EXPR_UNEQUAL)
        return (span){0, 1, true};
    if (op == EXPR_NEGATE)
        return (span){-a.high, -a.low, a.is_whole};
    if (op < EXPR_ADD || op > EXPR_DIVIDE || (op == EXPR_DIVIDE && b.low <= 0 && b.high >= 0))
        return any_span();
    span all = {INFINITY, -INFINITY, a.is_whole && b.is_whole && op != EXPR_DIVIDE};
    for (int corner = 0; corner < 4; corner++) {
        double x = corner & 1 ? a.high : a.low, y = corner & 2 ? b.high : b.low;
        double value = op == EXPR_ADD        ? x + y
                       : op == EXPR_SUBTRACT ? x - y
                       : op == EXPR_MULTIPLY ? x * y
                                             : x / y;
        if (isnan(value))
            return any_span();
        all = spans_joined(all, (span){value, value, true});
    }
    return all;
}

const formula *copy_formula(workshop *w, formula model) {
    formula *made = workshop_take(w, sizeof *made);
    if (!made)
        return &failure;
    *made = model;
    made->size = 1;
    const formula *parts[] = {model.left, model.right, model.condition};
    for (int i = 0; i < 3; i++)
        if (parts[i]) {
            made->traits |= parts[i]->traits;
            made->size += parts[i]->size;
            made->newest = parts[i]->newest > made->newest ? parts[i]->newest : made->newest;
        }
    made->traits |= made->range.low != made->range.high || !isfinite(made->range.low) ? VARIES : 0;
    w->is_full |= made->size > MOST_SIZE;
    return made;
}

const formula *number_formula(workshop *w, double number) {
    return copy_formula(
        w, (formula){FORMULA_NUMBER, .range = {number, number, number == floor(number)}});
}

const formula *word_formula(workshop *w, const char *word, span range, unsigned traits) {
    return copy_formula(
        w, (formula){FORMULA_WORD, .word = word, .range = range, .traits = traits | VARIES});
}

const formula *aim_formula(workshop *w) {
    return word_formula(w, "aim", (span){-180, 180, false}, IS_FLEETING);
}

const formula *own_angle(workshop *w) {
    return word_formula(w, "angle", (span){-180, 180, false}, IS_FLEETING);
}

const formula *own_speed(workshop *w) {
    return word_formula(w, "speed", any_span(), IS_FLEETING);
}

const formula *new_local(workshop *w, const char *stem, span range) {
    local *name = workshop_take(w, sizeof *name);
    if (!name)
        return &failure;
    name->stem = stem;
    return copy_formula(w, (formula){FORMULA_LOCAL, .name = name, .range = range, .traits = VARIES,
                                     .newest = ++w->locals});
}

bool is_number(const formula *f, double number) {
    return f->kind == FORMULA_NUMBER && f->range.low == number;
}

bool starts_with_minus(const formula *f) {
    if (f->kind == FORMULA_OPERATION)
        return f->op == EXPR_NEGATE || starts_with_minus(f->left);
    return f->kind == FORMULA_NUMBER && f->range.low < 0;
}

bool is_steady(const formula *f) {
    return !(f->traits & (IS_RANDOM | IS_FLEETING));
}

// Two numbers become one if that is short. A division stays, since 360 / 7 says what it is for.
const formula *operation(workshop *w, tree_operator op, const formula *left, const formula *right) {
    span range = span_of(op, left->range, right ? right->range : left->range);
    bool of_numbers = left->kind == FORMULA_NUMBER && (!right || right->kind == FORMULA_NUMBER);
    if (of_numbers && op <= EXPR_MULTIPLY &&
        (!right || (fabs(range.low) < 1e9 && round(range.low * 1e4) / 1e4 == range.low)))
        return number_formula(w, range.low);
    bool scales = op == EXPR_MULTIPLY || op == EXPR_DIVIDE,
         adds = op == EXPR_ADD || op == EXPR_SUBTRACT;
    if ((scales || adds) && right && is_number(right, scales))
        return left;
    if (right && (op == EXPR_ADD || op == EXPR_MULTIPLY) && is_number(left, scales))
        return right;
    if (scales && right && is_number(right, -1))
        return operation(w, EXPR_NEGATE, left, NULL);
    if (op == EXPR_SUBTRACT && right && is_number(left, 0))
        return operation(w, EXPR_NEGATE, right, NULL);
    if (op == EXPR_NEGATE && left->kind == FORMULA_OPERATION && left->op == EXPR_NEGATE)
        return left->left;
    if (op == EXPR_NEGATE && left->kind == FORMULA_OPERATION && left->op == EXPR_MULTIPLY &&
        left->right->kind == FORMULA_NUMBER)
        return operation(w, EXPR_MULTIPLY, number_formula(w, -left->right->range.low), left->left);
    if (adds && right && right->kind == FORMULA_NUMBER && right->range.low < 0)
        return operation(w, op == EXPR_ADD ? EXPR_SUBTRACT : EXPR_ADD, left,
                         number_formula(w, -right->range.low));
    return copy_formula(
        w, (formula){FORMULA_OPERATION, op, .left = left, .right = right, .range = range});
}

static const formula *bounded_call(workshop *w, const char *word, const formula *left,
                                   const formula *right, span range) {
    return copy_formula(w, (formula){FORMULA_CALL, .word = word, .left = left, .right = right,
                                     .range = range, .traits = VARIES});
}

const formula *call_formula(workshop *w, const char *word, const formula *left,
                            const formula *right) {
    return bounded_call(w, word, left, right, any_span());
}

const formula *choice_formula(workshop *w, const formula *condition, const formula *left,
                              const formula *right) {
    return copy_formula(w, (formula){FORMULA_OPERATION, EXPR_CHOOSE, .left = left, .right = right,
                                     .condition = condition,
                                     .range = spans_joined(left->range, right->range)});
}

const formula *whole_part(workshop *w, const formula *f) {
    span range = {trunc(f->range.low), trunc(f->range.high), true};
    if (f->range.is_whole)
        return f;
    if (!(f->traits & VARIES))
        return number_formula(w, range.low);
    return bounded_call(w, f->range.low >= 0 ? "floor" : "trunc", f, NULL, range);
}

const formula *at_least_one(workshop *w, const formula *f) {
    if (f->range.low >= 1)
        return f;
    const formula *one = number_formula(w, 1);
    return f->range.high < 2
               ? one
               : bounded_call(w, "max", one, f, (span){1, f->range.high, f->range.is_whole});
}

bool formulas_equal(const formula *a, const formula *b) {
    if (!a || !b)
        return a == b;
    return a->kind == b->kind && a->op == b->op && a->name == b->name && !(a->traits & IS_RANDOM) &&
           (a->kind != FORMULA_NUMBER || a->range.low == b->range.low) &&
           (!a->word || !b->word || strcmp(a->word, b->word) == 0) &&
           formulas_equal(a->left, b->left) && formulas_equal(a->right, b->right) &&
           formulas_equal(a->condition, b->condition);
}

bool formula_names(const formula *f, const local *name) {
    if (!f || f->newest == 0)
        return false;
    if (f->kind == FORMULA_LOCAL)
        return f->name == name || formula_names(f->name->alias, name);
    return formula_names(f->left, name) || formula_names(f->right, name) ||
           formula_names(f->condition, name);
}

const formula *formula_of(workshop *w, const tree_expr *expr, const meanings *names) {
    static const span unit = {0, 1, false}, wave = {-1, 1, false};
    if (!expr)
        return NULL;
    const formula *left = formula_of(w, expr->left, names),
                  *right = formula_of(w, expr->right, names);
    const formula *meant = names->of[expr->op == EXPR_PARAMETER ? expr->parameter : LOOP_INDEX];
    switch (expr->op) {
    case EXPR_NUMBER: return number_formula(w, expr->number);
    case EXPR_RANK: return word_formula(w, "rank", unit, 0);
    case EXPR_RAND: return word_formula(w, "random()", unit, IS_RANDOM);
    case EXPR_SETTING: return word_formula(w, "sign", wave, IS_FLEETING);
    case EXPR_SENSE: return expr->parameter == SENSE_ANGLE ? own_angle(w) : own_speed(w);
    case EXPR_PARAMETER:
    case EXPR_LOOP_INDEX: return meant ? meant : word_formula(w, "1", any_span(), 0);
    case EXPR_SIN: return bounded_call(w, "sin", left, NULL, wave);
    case EXPR_COS: return bounded_call(w, "cos", left, NULL, wave);
    case EXPR_ABS: return call_formula(w, "abs", left, NULL);
    default: return left ? operation(w, expr->op, left, right) : &failure;
    }
}
