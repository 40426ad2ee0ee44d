// Draws the background grid. Its lines are too thin and too many to be worth rasterising, so a
// compute pass splats them beside the small particles, and particle_light returns both.
#pragma once

#include "gpu/gpu.h"

typedef struct grid_layer grid_layer;

// Not for a world with `no_grid`.
grid_layer *grid_layer_create(gpu *g, const ergo_world_desc *desc);

// Call after particle_layer_prepare, and before the pass that reads particle_light. It needs no
// framebuffer.
void grid_layer_draw(grid_layer *layer);
