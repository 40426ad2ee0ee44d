// Angles and speeds: a constant, and multiples of other terms.
#include "language/convert/formulas.h"

#include <math.h>

enum {
    MOST_TERMS = 24
};

static const double LARGEST_FACTOR = 1e12;

typedef struct {
    double factor;
    const formula *of;
} multiple;

typedef struct {
    double constant;
    int count;
    multiple terms[MOST_TERMS];
} gathered;

// Takes off the error of adding decimal fractions.
static double neat(double number) {
    double rounded = round(number * 1e8) / 1e8;
    return fabs(rounded - number) < 1e-12 * (1 + fabs(number)) ? rounded : number;
}

static bool is_operation(const formula *f, tree_operator op) {
    return f->kind == FORMULA_OPERATION && f->op == op;
}

static const formula *joined(workshop *w, const formula *sum, multiple term) {
    double factor = sum ? fabs(term.factor) : term.factor;
    const formula *added = factor == -1
                               ? operation(w, EXPR_NEGATE, term.of, NULL)
                               : operation(w, EXPR_MULTIPLY, number_formula(w, factor), term.of);
    return sum ? operation(w, term.factor < 0 ? EXPR_SUBTRACT : EXPR_ADD, sum, added) : added;
}

static void add_term(workshop *w, gathered *sum, multiple term) {
    for (int i = 0; i < sum->count; i++)
        if (formulas_equal(sum->terms[i].of, term.of)) {
            sum->terms[i].factor = neat(sum->terms[i].factor + term.factor);
            return;
        }
    if (sum->count == MOST_TERMS)
        term = (multiple){1, joined(w, joined(w, NULL, sum->terms[--sum->count]), term)};
    sum->terms[sum->count++] = term;
}

static bool is_factor(const formula *f, double outer) {
    return f->kind == FORMULA_NUMBER && fabs(f->range.low * outer) < LARGEST_FACTOR;
}

static void gather(workshop *w, gathered *sum, double factor, const formula *f) {
    bool is_constant = !(f->traits & VARIES) && fabs(factor * f->range.low) < LARGEST_FACTOR;
    if (f->kind == FORMULA_LOCAL && f->name->alias) {
        gather(w, sum, factor, f->name->alias);
    } else if (is_constant && (f->kind == FORMULA_NUMBER || fabs(factor) != 1) &&
               (f->kind == FORMULA_NUMBER || fmod(neat(factor * f->range.low), 0.25) == 0)) {
        sum->constant = neat(sum->constant + factor * f->range.low);
    } else if (is_operation(f, EXPR_NEGATE)) {
        gather(w, sum, -factor, f->left);
    } else if ((is_operation(f, EXPR_ADD) || is_operation(f, EXPR_SUBTRACT)) &&
               (fabs(factor) == 1 || f->is_sum)) {
        gather(w, sum, factor, f->left);
        gather(w, sum, f->op == EXPR_ADD ? factor : -factor, f->right);
    } else if (is_operation(f, EXPR_MULTIPLY) && is_factor(f->left, factor)) {
        gather(w, sum, neat(factor * f->left->range.low), f->right);
    } else if (is_operation(f, EXPR_MULTIPLY) && is_factor(f->right, factor)) {
        gather(w, sum, neat(factor * f->right->range.low), f->left);
    } else {
        add_term(w, sum, (multiple){factor, f});
    }
}

static bool is_draw(const formula *f) {
    return f->kind == FORMULA_WORD && (f->traits & IS_RANDOM);
}

static const formula *random_range(workshop *w, double low, double high) {
    return low == 0 ? call_formula(w, "random", number_formula(w, high), NULL)
                    : call_formula(w, "random", number_formula(w, low), number_formula(w, high));
}

// The constant follows the plain names that open the sum, as in aim - 30 + 15 * i. Where there are
// none, it goes where no minus comes first.
static const formula *built(workshop *w, const gathered *sum) {
    const formula *made = NULL;
    multiple constant = {sum->constant, number_formula(w, 1)};
    for (int i = 0; i < sum->count; i++) {
        multiple term = sum->terms[i];
        bool is_plain = term.factor == 1 && term.of->size == 1;
        if (term.factor == 0)
            continue;
        if (constant.factor != 0 && !is_plain && (made || constant.factor > 0 || term.factor < 0)) {
            made = joined(w, made, constant);
            constant.factor = 0;
        }
        made = joined(w, made, term);
    }
    formula whole = *(made && constant.factor == 0 ? made : joined(w, made, constant));
    whole.is_sum = true;
    return copy_formula(w, whole);
}

const formula *sum_with(workshop *w, const formula *a, double factor, const formula *b) {
    gathered sum = {0};
    gather(w, &sum, 1, a);
    gather(w, &sum, factor, b);
    return built(w, &sum);
}

const formula *sum_of(workshop *w, const formula *a, const formula *b) {
    return sum_with(w, a, 1, b);
}

const formula *without_whole_turns(workshop *w, const formula *angle) {
    gathered sum = {0};
    gather(w, &sum, 1, angle);
    sum.constant = neat(fmod(sum.constant, 360));
    return built(w, &sum);
}

bool split_sum(workshop *w, const formula *sum, const formula *index, const formula **start,
               const formula **step) {
    gathered all = {0}, steps = {0};
    gather(w, &all, 1, sum);
    for (multiple *term = all.terms; term < all.terms + all.count; term++) {
        const formula *f = term->of;
        if (!formula_names(f, index->name))
            continue;
        if (f->name == index->name)
            steps.constant += term->factor;
        else if (is_operation(f, EXPR_MULTIPLY) && f->right->name == index->name &&
                 !formula_names(f->left, index->name))
            gather(w, &steps, term->factor, f->left);
        else
            return false;
        term->factor = 0;
    }
    *start = built(w, &all);
    *step = built(w, &steps);
    return true;
}

// a * i + a becomes a * (i + 1).
static void count_from_one(workshop *w, gathered *sum, int place) {
    multiple term = sum->terms[place];
    const formula *index = is_operation(term.of, EXPR_MULTIPLY) ? term.of->right : NULL;
    if (!index || index->kind != FORMULA_LOCAL || index->name->stem)
        return;
    gathered shorter = *sum;
    gather(w, &shorter, -term.factor, term.of->left);
    if (built(w, &shorter)->size >= built(w, sum)->size || shorter.count == MOST_TERMS)
        return;
    shorter.terms[place].of = operation(w, EXPR_MULTIPLY, term.of->left,
                                        operation(w, EXPR_ADD, index, number_formula(w, 1)));
    *sum = shorter;
}

static const formula *sum_as_written(workshop *w, const formula *f) {
    gathered sum = {0};
    gather(w, &sum, 1, f);
    for (int i = 0; i < sum.count; i++)
        count_from_one(w, &sum, i);
    for (multiple *term = sum.terms; term < sum.terms + sum.count; term++)
        if (is_draw(term->of) && term->factor > 0 && (term->factor != 1 || sum.constant != 0)) {
            *term = (multiple){1, random_range(w, sum.constant, neat(sum.constant + term->factor))};
            sum.constant = 0;
        }
    formula whole = *built(w, &sum);
    whole.is_sum = false;
    return copy_formula(w, whole);
}

// Gives k for k * random(), or else 0.
static double scale_of_draw(const formula *f) {
    if (!is_operation(f, EXPR_MULTIPLY) || !(is_draw(f->left) || is_draw(f->right)))
        return 0;
    const formula *scale = is_draw(f->left) ? f->right : f->left;
    return scale->kind == FORMULA_NUMBER ? scale->range.low : 0;
}

const formula *as_written(workshop *w, const formula *f) {
    if (f->is_sum || (f->kind == FORMULA_LOCAL && f->name->alias))
        f = sum_as_written(w, f);
    if (scale_of_draw(f) > 0)
        return random_range(w, 0, scale_of_draw(f));
    if (!is_operation(f, EXPR_ADD) && !is_operation(f, EXPR_SUBTRACT))
        return f;
    bool draws_first = f->op == EXPR_SUBTRACT || f->right->kind == FORMULA_NUMBER;
    const formula *other = draws_first ? f->right : f->left;
    double scale = scale_of_draw(draws_first ? f->left : f->right);
    double low = f->op == EXPR_ADD ? other->range.low : -other->range.low, high = neat(low + scale);
    return other->kind == FORMULA_NUMBER && scale > 0 && high - low == scale
               ? random_range(w, low, high)
               : f;
}
