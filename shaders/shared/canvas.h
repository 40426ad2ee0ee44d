// One quad of the host's drawing. Lengths are in its layer's units.
#ifndef SHARED_CANVAS_H
#define SHARED_CANVAS_H

#include "shared/art.h"

// The kinds of item. Each has a shader.
#define CANVAS_SHAPE 0u
#define CANVAS_GLYPH 1u
#define CANVAS_SPRITE 2u
#define CANVAS_MIXED 3u // whose shader draws any of those
#define CANVAS_ART 4u   // a sprite from the atlas
#define CANVAS_KINDS 5u
#define CANVAS_KIND_SHIFT 8

#define CANVAS_ADDITIVE (1u << 16) // in a sprite's code

// The code of a shape that is a triangle. Its corners are in `centre`, `axis` and `half_size`, and
// their dimming in `radius`, `outline` and `glow`.
#define CANVAS_TRIANGLE 0xFFFFFFFFu

// A glyph's row of `glyphs` has a texel for each stroke, in cap heights from its centre.
#define GLYPH_STROKES_SHIFT 16 // in a glyph's code

RECORD(canvas_parameters) {
    uint first_item;
    uint to_host;      // its framebuffer is the target
    uint first_on_hud; // of the items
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
    uint side;  // of a hollow shape, from 1 to 4; 0 draws all of it. Above that, its kind
};

BUFFER(canvas, canvas_item, 1, canvas_item, WORK)
TEXTURE(glyphs, RGBA32F)

#endif
