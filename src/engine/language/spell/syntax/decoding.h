// From a file's bytes to the text that the lexer reads.
#pragma once

#include "language/spell/syntax/reading.h"

// The bytes are UTF-8, or UTF-16 after a byte-order mark. Returns NULL if there is no memory.
source_file *source_decode(reading *r, const char *name, const void *bytes, size_t size);
