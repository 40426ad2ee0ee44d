// A glyph's outline, and its pixels. These are the only calls into stb_truetype.
#pragma once

#include "fonts/cff.h"
#include "fonts/glyf.h"

enum {
    OUTLINE_MOST_PIXELS = 1024 // across or down
};

typedef struct {
    unsigned char *coverage; // to free; NULL if it is blank, damaged or too large
    int left, top;           // from the pen, on the baseline
    int width, height;       // with a clear edge all round
} glyph_picture;

// One of the two tables is open. `scale` is in pixels for each of its units, and a blurred picture
// spreads two pixels further.
glyph_picture outline_picture(const glyf_tables *glyf, const cff_tables *cff, int glyph,
                              float scale, bool blurred);

// Above the baseline, in the font's units.
float outline_top(const glyf_tables *glyf, const cff_tables *cff, int glyph);
