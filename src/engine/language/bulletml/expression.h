// Parses the text of an expression into a tree_expr, as written: nothing is folded.
#pragma once

#include "language/bulletml/reader.h"

// `place` tells a message where the text stands, such as "<speed>" or "ergo:delay".
ergo_code expression_read(tree_reader *reader, int line, const char *place, const char *text,
                          const tree_expr **result);

ergo_code expression_of_number(tree_reader *reader, double number, const tree_expr **result);
