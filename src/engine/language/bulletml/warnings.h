// What is allowed in a good document, but is probably a slip. Each is listed as a fault would be.
#pragma once

#include "language/bulletml/reader.h"

ergo_code warnings_of_remarks(tree_reader *reader);

// The parameters that an element reads and no reference to it passes. A game passes a top action's.
ergo_code warnings_of_parameters(tree_reader *reader, const tree *document);

// One for each style that is not built in.
ergo_code warnings_of_styles(tree_reader *reader);
