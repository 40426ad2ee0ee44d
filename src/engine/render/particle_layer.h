// Draws the particles. Small ones are splatted by a compute pass into light that the renderer adds
// with particle_light (render/particles/light.glsl); large ones are instanced streaks.
#pragma once

#include "gpu/gpu.h"

#include <ergo/draw.h>

typedef struct particle_layer particle_layer;

particle_layer *particle_layer_create(gpu *g);

// Call before the first frame, and whenever the size of the internal targets changes.
void particle_layer_resize(particle_layer *layer, int width, int height);

// Runs the compute passes. "frame" must be up to date.
void particle_layer_prepare(particle_layer *layer);

// Adds the streaks to the bound HDR target, leaving its alpha alone. The caller sets the viewport
// and enables blending as (ONE, ONE) or (ONE, ONE_MINUS_SRC_ALPHA).
void particle_layer_draw(particle_layer *layer);

// Waits. Fills in the particles' part of the last frame's counts.
void particle_layer_stats(particle_layer *layer, ergo_frame_stats *stats);
