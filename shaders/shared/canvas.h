// One quad of the host's drawing. Lengths are in its layer's units.
#ifndef SHARED_CANVAS_H
#define SHARED_CANVAS_H

#include "shared/art.h"

#define CANVAS_ADDITIVE (1u << 16) // in a sprite's code

// The code of a shape that is a triangle. Its corners are in `centre`, `axis` and `half_size`, and
// their dimming in `radius`, `outline` and `glow`.
#define CANVAS_TRIANGLE 0xFFFFFFFFu

// A glyph's row of `glyphs` has a texel for each stroke, in cap heights from its centre.
#define GLYPH_STROKES_SHIFT 16 // in a glyph's code

RECORD(canvas_parameters) {
    uint first_item;
    uint to_host;   // its framebuffer is the target
    uint in_pixels; // rather than in the field
};

// In the place of an item, one that is drawn from the atlas.
RECORD(canvas_art) {
    vec2 centre;
    vec2 axis;
    vec2 half_size; // negative to mirror it
    uint flags;     // the ART_ bits
    uint padding;
    vec4 colour;
    art_source source;
};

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

BUFFER(canvas, canvas_item, 1, canvas_item, WORK)
TEXTURE(glyphs, RGBA32F)

#endif
