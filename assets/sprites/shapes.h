// The sheet's rows. A shape says what lies at a point without knowing its colour. Shapes point
// along +x, and span -1 to 1 that way.
#pragma once

#include "distance.h"

#define SHAPE_COUNT 19

typedef struct {
    float edge;         // signed distance to the outline
    float rim;          // width of the dark line inside the outline
    float heat;         // -1 is near black, 0 the pure hue, 1 white
    float translucency; // 0 is opaque
} surface;

typedef surface shape(point p);

extern shape *const SHAPES[SHAPE_COUNT];
