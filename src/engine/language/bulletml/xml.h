// Turns the bytes of a pattern into elements. This is the only code that talks to libxml2, and it
// opens no file or connection.
#pragma once

#include "language/bulletml/markup.h"

// `size` is from 1 to TREE_MAX_BYTES.
ergo_code xml_read(tree_reader *reader, const void *bytes, size_t size,
                   const markup_element **root);
