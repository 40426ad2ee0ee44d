// TrueType outlines. A glyph is contours of points, or is put together from other glyphs.
#pragma once

#include "fonts/span.h"

#include <stdbool.h>

typedef struct {
    font_span file;
    font_span outlines, places; // the tables glyf and loca
    int glyph_count;
    bool long_places;
} glyf_tables;

bool glyf_open(glyf_tables *tables, font_span file, font_span glyf, font_span loca, int glyph_count,
               bool long_places);

// Whether stb_truetype would read only the glyph's own bytes and its parts', and soon be done.
bool glyf_is_sound(const glyf_tables *tables, int glyph);
