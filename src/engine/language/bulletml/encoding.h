// Editors on Windows save under the name of a standard East Asian encoding, but write the system's
// code page, which adds characters to it. So a file that declares one is read as the other.
#pragma once

#include <stddef.h>

// The name, known to libxml2, of the encoding that takes the declared one's place, or NULL.
const char *encoding_widened(const char *bytes, size_t size);

// To XML a CR by itself ends a line as an LF does, but libxml2 counts only LFs.
void encoding_end_lines_with_lf(unsigned char *bytes, size_t size);
