// How a black hole is drawn.
#ifndef SHARED_HOLE_H
#define SHARED_HOLE_H

#include "shared/prelude.h"

// It bends what lies within this many radii.
#define HOLE_REACH 5.5f
#define HOLE_SWELL 0.1f // the share of its radius by which the core throbs

// In pixels.
RECORD(hole_parameters) {
    vec2 centre;
    float radius;
    uint colour_and_swell; // as bytes
};

SOCKET(behind_hole, sampler2D)

#endif
