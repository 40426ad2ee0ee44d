// A value as it will be written in .spell. Each knows what it depends on, and bounds on its number.
//
// Counts lose their fractions, so the last bit of one can matter, and its operations keep the order
// that they were written in. Angles and speeds are sums, whose terms may be gathered and moved.
#pragma once

#include "language/storage.h"
#include "language/tree.h"

// Holds all that one draft makes. Once it has failed, nothing made from it is read.
typedef struct {
    tree_storage *storage;
    size_t bytes;
    int locals;
    bool is_full, lacks_memory;
} workshop;

static inline bool workshop_failed(const workshop *w) {
    return w->is_full || w->lacks_memory;
}

// Zeroed, or NULL.
void *workshop_take(workshop *w, size_t size);

typedef struct {
    double low, high;
    bool is_whole;
} span;

span any_span(void);
span spans_joined(span a, span b);

// A variable, a constant, an argument or a loop's index. The printer names it.
typedef struct local {
    const char *stem; // NULL for an index
    const char *name;
    const struct formula *alias; // what it has turned out to stand for, or NULL
    bool is_assigned;
    struct local *outer; // in scope when it was named
} local;

typedef enum {
    FORMULA_NUMBER,
    FORMULA_WORD,
    FORMULA_LOCAL,
    FORMULA_CALL, // of `word`, which is empty for a point
    FORMULA_OPERATION,
} formula_kind;

enum {
    VARIES = 1,
    IS_RANDOM = 2,   // so it must be written exactly once
    IS_FLEETING = 4, // it holds only until the next wait
};

typedef struct formula {
    formula_kind kind;
    tree_operator op;
    const char *word;
    local *name;
    const struct formula *left, *right, *condition;
    span range; // a single number unless it VARIES
    unsigned traits;
    int size;
    int newest; // how many locals there were once the last that it names was made
    bool is_sum;
} formula;

// formulas.c
const formula *number_formula(workshop *w, double number);
const formula *word_formula(workshop *w, const char *word, span range, unsigned traits);
const formula *new_local(workshop *w, const char *stem, span range);
const formula *operation(workshop *w, tree_operator op, const formula *left, const formula *right);
const formula *call_formula(workshop *w, const char *word, const formula *left,
                            const formula *right);
const formula *choice_formula(workshop *w, const formula *condition, const formula *left,
                              const formula *right);
const formula *copy_formula(workshop *w, formula model);
const formula *whole_part(workshop *w, const formula *f);
const formula *at_least_one(workshop *w, const formula *f);
const formula *aim_formula(workshop *w);
const formula *own_angle(workshop *w);
const formula *own_speed(workshop *w);

bool is_number(const formula *f, double number);
bool starts_with_minus(const formula *f);
bool is_steady(const formula *f);                        // neither random nor fleeting
bool formulas_equal(const formula *a, const formula *b); // never, if they are random
bool formula_names(const formula *f, const local *name);

// What $1 to $9 and $loop.index stand for.
enum {
    LOOP_INDEX = TREE_MAX_PARAMETERS,
    MEANINGS
};

typedef struct {
    const formula *of[MEANINGS]; // NULL for what is not known
} meanings;

// NULL for NULL.
const formula *formula_of(workshop *w, const tree_expr *expr, const meanings *names);

// sums.c
const formula *sum_of(workshop *w, const formula *a, const formula *b);
const formula *sum_with(workshop *w, const formula *a, double factor, const formula *b);
const formula *without_whole_turns(workshop *w, const formula *angle);

// Splits a sum into `start` + `step` * index, if neither of those names the index.
bool split_sum(workshop *w, const formula *sum, const formula *index, const formula **start,
               const formula **step);

// Its outermost part as it is best read: with aliases replaced, and with random(a, b).
const formula *as_written(workshop *w, const formula *f);
