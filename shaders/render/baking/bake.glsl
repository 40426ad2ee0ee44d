// What bake.vert hands to bake.frag. Lengths are in texels of the level that is baked.
#include "shared/baking.h"

// clang-format off
VARYING baked_quad {
    noperspective vec2 local; // from the cell's centre
    flat vec2 source_centre;  // in `sprites`
    flat vec2 bounds;
    flat float reach;
    flat vec3 core; // from, to and radius
} quad;
// clang-format on
