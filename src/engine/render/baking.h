// Bakes the built-in sprites for bullets, so that a pixel of one costs a single sample.
//
// A baked cell has its outline and its opaque core drawn in, which is what culling relies on, and
// holds light as it is displayed. Its smaller levels are stored enlarged and already filtered. So
// while every bullet is small, the nearest texel is within a fifth of a pixel of the right place.
// A row of the sheet is baked when a bullet first needs it.
#pragma once

#include "render/census.h"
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

// One draw, and only if a style of the census has a new row, or `always`. It binds a framebuffer.
void bakery_provide(bakery *b, const post *p, const look_table *looks, const bullet_census *census,
                    bool always);

void bakery_set_filtered(bakery *b, bool is_filtered);
