// Parses the text of an expression into a tree_expr, as written: nothing is folded.
#pragma once

#include "language/bulletml/markup.h"

// `place` tells a message where the text stands, such as "<speed>" or "ergo:delay".
ergo_code expression_read(tree_reader *reader, int line, const char *place, const char *text,
                          const tree_expr **result);

// From its text. Leaves `result` alone if `element` is NULL.
ergo_code expression_of_element(tree_reader *reader, const markup_element *element,
                                const tree_expr **result);

ergo_code expression_of_operator(tree_reader *reader, tree_operator op, const tree_expr *left,
                                 const tree_expr *right, const tree_expr **result);
bool expression_is_constant(const tree_expr *expr, double *value);

ergo_code expression_of_number(tree_reader *reader, double number, const tree_expr **result);
