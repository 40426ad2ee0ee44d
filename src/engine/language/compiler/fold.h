// Constant folding, for readers that need a value before there is a program.
#pragma once

#include "language/tree.h"

// Applies an operator of one or two numbers in the interpreter's arithmetic. Returns false for one
// that has other parts, and for a division by zero.
bool fold_operator(tree_operator op, double left, double right, double *result);
