// Finds what the opaque cores of hostile bullets cover, so that the selection can drop or trim the
// bullets under them.
//
// Drawing order is cut into up to 31 stretches, from the top: by size class, and then by age. Each
// has a plane with a bit for each pixel (shared/culling.h). Bullets set the bits under their cores,
// in any order, and a second pass adds to each plane all those before it. Whatever is set in the
// plane before a bullet's own is then covered by bullets that are drawn after it. Only its
// neighbours in its own stretch fail to hide it.
//
// In a dense field the newest bullets soon fill whole tiles. So the slots are taken in growing
// rounds, and nearly all of the older ones stop at the test of their tiles.
#pragma once

#include "gpu/gpu.h"
#include "shared/culling.h"

typedef struct {
    bool is_on;
    uint channels;      // a bit for each that may have a hostile quad
    uint block_shift;   // log2 of the side of a block, in pixels
    uint filling_slots; // whose cores add up to the field's area
} cull_plan;

typedef struct {
    gpu *gpu;
    int width, height;
    cull_constants constants; // as uploaded
    gpu_pass *occlude, *stack;
} culler;

void culler_create(culler *c, gpu *g);
void culler_resize(culler *c, int width, int height);

// Readies what render/culling/open.glsl reads, also for a plan that is off.
void culler_run(culler *c, const cull_plan *plan, uint slots);
