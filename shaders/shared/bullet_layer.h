// What the passes that draw bullets and lasers share with the CPU.
#ifndef SHARED_BULLET_LAYER_H
#define SHARED_BULLET_LAYER_H

#include "shared/look.h"
#include "shared/ordering.h"

// Bullets that get no quad are counted in this many words for each cause, so that neighbouring
// invocations never contend for one.
#define TALLY_SPREAD 2048u
#define TALLY_CULLED 0u
#define TALLY_DOTS 1u
#define TALLY_CAUSES 2u

// A bullet's row of `scratch`, from the selection to the vertex shader (render/bullets/pose.glsl).
RECORD(packed_pose) {
    vec2 centre;
    uint axis;
    uint shown;
};

BUFFER(bullet_indices, uint, BATCH_QUADS * 3, bullet_layer, WORK) // two in each
BUFFER(bullet_tallies, uint, TALLY_CAUSES *TALLY_SPREAD, bullet_layer, WORK)

TEXTURE(dots, R32UI) // the key of the bullet that wins each pixel

#define QUADS_HOSTILE 1u
#define QUADS_FOR_HOST 2u
#define QUADS_AS_SHOWN 4u // their gain is one of displayed values

RECORD(quad_parameters) {
    float exposure;
    uint flags;
};

#define LASER_DRAWS_SHOTS 0u
#define LASER_DRAWS_HOSTILE 1u
#define LASER_DRAWS_OUTLINES 2u // of both, for the host's framebuffer

RECORD(laser_parameters) {
    uint draws;
};

#endif
