// PostScript outlines, as most fonts of Chinese, Japanese and Korean have them. A glyph is a small
// program that may call shared routines, and a few bytes of those can take for ever. So the calls
// are written out here, within a budget, and stb_truetype runs only the straight result.
#pragma once

#include "fonts/span.h"

#include <stdbool.h>

enum {
    CFF_FLAT_BYTES = 8192
};

// An "index" is the format's list of strings of bytes.
typedef struct {
    font_span whole;
    font_span glyphs, shared_routines; // indexes
    font_span top;                     // the font's dictionary
    font_span groups, group_of_glyph;  // in a large font, each group has a dictionary of its own
} cff_tables;

bool cff_open(cff_tables *tables, font_span cff);

// Writes an index of one program that has no calls, and returns its size; or 0.
size_t cff_flatten(const cff_tables *tables, int glyph, uint8_t flat[CFF_FLAT_BYTES]);
