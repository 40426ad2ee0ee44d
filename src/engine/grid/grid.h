// The background grid's simulation: point masses and springs on the GPU.
#pragma once

#include "gpu/ordering.h"
#include "shared/grid.h"

#include <ergo/step.h>

typedef struct grid grid;

grid *grid_create(gpu *g, const ordering *order, const ergo_world_desc *desc);

// NULL if `g` is.
const grid_constants *grid_layout(const grid *g);

// `has_shots` is false when no friendly bullet can be alive.
// Before a step: where the field has scrolled to.
void grid_follow(grid *g, ergo_vec2 corner);

void grid_step(grid *g, const ergo_step_desc *step, uint32_t tick, bool has_shots);

// Takes effect in the next step.
void grid_ripple(grid *g, ergo_vec2 position, float radius, float strength);

// Brings it to rest at once, and forgets the ripples that are queued.
void grid_clear(grid *g);

// After the shaders are compiled: gpu_warm skips a pass whose socket has nothing in it.
void grid_prepare_warming(grid *g);
