// The checksums of a PNG file. The decoder ignores them, and so would take most damaged files and
// show wrong pixels.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Whether each chunk that the picture depends on is whole and has the right one. Notes such as text
// or a colour profile are not read, so they may be damaged.
bool png_sums_match(const unsigned char *file, size_t size);
