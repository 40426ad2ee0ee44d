// The elements with which Noxalus's BulletML gives a bullet its look. That player tints the game's
// own sprites, so here each becomes the nearest thing: a built-in style, and one of the colours.
#pragma once

#include "language/bulletml/markup.h"

// A <sprite>, <color> or <scale> of a fire or a bullet. An ergo: attribute outranks it.
ergo_code looks_read(tree_reader *reader, const markup_element *element, tree_node *node);

// Fills an empty action from a <changeColor> or a <changeScale>.
ergo_code looks_read_change(tree_reader *reader, const markup_element *element, tree_node *action);
