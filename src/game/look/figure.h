// Draws a look on a body. Its marks are in radii of the body, and a mark's place, size, turn,
// copies and mirror image are all one affine map, so looks nest as parts of each other.
#pragma once

#include "look/paint.h"
#include "look/wardrobe.h"

// What a body lends to the marks of its look.
typedef struct {
    ergo_layer layer, over_layer;
    ergo_colour colour;
    float gain;  // of a line's light
    float pale;  // the share of white in it
    float glint; // more of that, after a hit
    float opacity;
    float width, glow;
    float radius; // at which a picture has its own size
    float ticks;  // its clock, for marks that spin or sway
    bool no_fill;
} dress;

typedef struct {
    named look;
    wearer body;
    float size;
    float travel_turns, heading_turns;
    float turns; // on top of the way that it faces
    dress with;
} figure;

void paint_figure(painter *p, const figure *f);

// For a look that a drawing names.
void paint_figure_of(painter *p, const sketchbook *asker, const figure *f);

// The hue of a mark on something of this colour.
ergo_colour mark_hue(const mark *m, ergo_colour usual);
