// The table of built-in names. Most are written in .spell, and parsed when a pattern first uses
// them.
#pragma once

#include "language/spell/lowering/lowering.h"

// Rows with one name are neighbours, and differ in their count of arguments.
typedef struct built_in {
    const char *name;
    const char *rest; // of its declaration
    tree_operator op; // that stands in place of the body, unless it is EXPR_NUMBER
    tree_sense x, y;  // for EXPR_SENSE; `y` is 0 unless it is a point
    value (*special)(lowering *l, const value *arguments);
} built_in;

extern const built_in built_ins[];
extern const int built_in_count;
