// The least and the most that an expression can be, whenever and wherever it is evaluated. They are
// safe rather than tight: what a variable or a sense holds may be anything.
#pragma once

#include "language/tree.h"

typedef struct {
    double low, high; // may be infinite
} bounds;

// NULL stands for any number.
bounds bounds_of(const tree_expr *expr);
