// Draws the particles. Small streaks and dots are splatted by a compute pass into light that the
// renderer adds with particle_light (render/particles/light.glsl). All others are listed in slot
// order as quads, and that list is drawn once for each batch that may be alive
// (shaders/shared/emit.h).
#pragma once

#include "render/post.h"
#include "shared/frame.h"

typedef struct particle_layer particle_layer;

particle_layer *particle_layer_create(gpu *g, int capacity);

// Makes the passes for these NEEDS_ bits.
void particle_layer_provide(particle_layer *layer, uint needs);

// Call before the first frame, and whenever the size of the internal targets changes.
void particle_layer_resize(particle_layer *layer, int width, int height);

// Starts a frame of these layers. Returns whether any quad lies between the grid and the splats.
bool particle_layer_begin(particle_layer *layer, uint needs, unsigned layers);

// Whether all that this frame draws of them lies in the lit squares (shared/post.h).
bool particle_layer_is_plain(const particle_layer *layer);

// Whether it has a batch on that layer.
bool particle_layer_has(const particle_layer *layer, ergo_layer which);

// Runs the compute passes, which also list those squares. "frame" must be up to date.
void particle_layer_prepare(particle_layer *layer);

// These draw to the scene, within `window`, and leave it bound. The first draws what lies under the
// splats, and the second the rest of a layer: what covers, then what adds light, then what bends.
void particle_layer_draw_under(particle_layer *layer, post *p, ivec4 window);
void particle_layer_draw(particle_layer *layer, post *p, ivec4 window, ergo_layer which);

// Waits. Fills in the particles' part of the last frame's counts.
void particle_layer_stats(particle_layer *layer, ergo_frame_stats *stats);
