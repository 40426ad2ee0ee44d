// One quad of the host's drawing, as four rows of `canvas`. Lengths are in its layer's units.
#ifndef SHARED_CANVAS_H
#define SHARED_CANVAS_H

#include "shared/prelude.h"

#define CANVAS_ROWS 4u

#define CANVAS_ADDITIVE (1u << 16) // in a sprite's code

// A glyph's row of `glyphs` has a texel for each stroke, in cap heights from its centre.
#define GLYPH_STROKES_SHIFT 16 // in a glyph's code

// Bits of a canvas pass's parameters.y.
#define CANVAS_TO_HOST 1u
#define CANVAS_IN_PIXELS 2u

RECORD(canvas_item) {
    vec2 centre;
    vec2 axis;
    vec2 half_size;
    float radius;  // added all round; for a glyph, half the width of its strokes
    float outline; // a shape's width, or 0 when it is filled
    vec4 colour;
    float glow;
    float unit; // a glyph's cap height
    uint code;  // a sprite's layer or a glyph's index, in the low half
    uint side;  // of a hollow shape, from 1 to 4; 0 draws all of it
};

#endif
