// Reads the ergo: attributes of a <fire> or a <bullet> into its node's `extras` and `volley`.
#pragma once

#include "language/bulletml/markup.h"

ergo_code extras_read(tree_reader *reader, const markup_element *element, tree_node *node);
