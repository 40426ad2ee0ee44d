// The elements that python-bulletml adds: the condition of a py:if, and a fire's py:offset.
#pragma once

#include "language/bulletml/markup.h"

ergo_code python_read_condition(tree_reader *reader, const markup_element *element,
                                tree_node *node);
ergo_code python_read_offset(tree_reader *reader, const markup_element *element, tree_node *fire);
