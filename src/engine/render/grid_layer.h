// Draws the background grid. Its lines are too thin and too many to be worth rasterising, so a
// compute pass splats them beside the small particles, and particle_light returns both.
#pragma once

#include "gpu/gpu.h"
#include "shared/grid.h"

typedef struct grid_layer grid_layer;

grid_layer *grid_layer_create(gpu *g, const grid_constants *grid);

// Call after particle_layer_prepare, and before the pass that reads particle_light. It needs no
// framebuffer.
void grid_layer_draw(grid_layer *layer, bool is_faint); // where it is at rest
