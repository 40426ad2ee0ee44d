// Reads BulletML into the tree. reader.h says what its stages are.
#pragma once

#include "language/styles.h"
#include "language/tree.h"

struct tree_reader;

// Reads a document from memory. `name` is used in messages only. On failure `document` holds
// nothing to free.
ergo_code tree_read(tree *document, const char *name, const void *bytes, size_t size,
                    ergo_error *error);

// The same, but goes on after a fault, and returns how many it has listed, by line. `styles` is
// NULL without a world.
int tree_read_faults(tree *document, const char *name, const void *bytes, size_t size,
                     const style_names *styles, ergo_error *errors, int capacity);

// For a caller that wants the elements too. It frees the reader's two storages, not the document.
ergo_code tree_read_with(struct tree_reader *reader, const void *bytes, size_t size,
                         tree *document);

// Lists up to `capacity` probable slips, by line, and returns how many. A bad document has none.
int tree_read_warnings(const char *name, const void *bytes, size_t size, ergo_error *warnings,
                       int capacity);
