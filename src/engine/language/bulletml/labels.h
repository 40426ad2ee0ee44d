// What labels decide: the target of each reference, and the emitter's threads.
#pragma once

#include "language/bulletml/reader.h"

// Actions, fires and bullets each have their own labels, at any depth. The last duplicate wins.
ergo_code labels_resolve(tree_reader *reader);

// Lists a warning, as it would a fault, for each duplicate.
ergo_code labels_warn_of_repeats(tree_reader *reader);

// Every action whose label starts with "top" is a thread, nested and duplicate ones included.
// Only a document with nothing in it may have none.
ergo_code labels_find_tops(tree_reader *reader, int root_line, tree *document);
