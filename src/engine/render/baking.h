// Bakes the built-in sprites for bullets, so that a pixel of one costs a single sample.
//
// A baked cell has its outline and its opaque core drawn in, which is what culling relies on, and
// holds light as it is displayed. Its smaller levels are stored enlarged and already filtered. So
// while every bullet is small, the nearest texel is within a fifth of a pixel of the right place.
// A row of the sheet is baked in the first frame after a style has named it, so a world that never
// draws bakes nothing.
#pragma once

#include "render/looks.h"
#include "render/post.h"

typedef struct {
    gpu *gpu;
    gpu_pass *bake;
    post_picture picture;
    uint64_t rows; // a bit for each that is baked
    bool is_filtered;
} bakery;

void bakery_create(bakery *b, gpu *g);
void bakery_destroy(bakery *b);

// One draw, and only if a style has a new row. It binds a framebuffer. Warming runs the shaders
// on nothing.
void bakery_provide(bakery *b, const post *p, const look_table *looks, bool is_warming);

void bakery_set_filtered(bakery *b, bool is_filtered);
