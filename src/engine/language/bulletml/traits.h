// The ergo: attributes that are constants.
#pragma once

#include "language/bulletml/reader.h"
#include "language/traits.h"

// Fills the traits of `extras` from one element's attribute values, NULL where absent. A laser gets
// all of its traits, defaults included, so that a bullet's laser replaces its fire's as a whole.
ergo_code traits_read(tree_reader *reader, int line, const char *const values[TRAIT_COUNT],
                      tree_extras *extras);

// Checks what a fire and its bullet give together. The reference between them must be resolved.
ergo_code traits_check_shot(tree_reader *reader, const tree_node *fire);
