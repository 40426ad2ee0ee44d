// Draws black holes: a black core, a photon ring and a disc, with the scene behind them bent. Each
// hole copies the part of the scene round it, and draws that back through a lens.
#pragma once

#include "render/post.h"
#include "shared/frame.h"

#include <ergo/step.h>

typedef struct {
    gpu_pass *draw, *disc;
} hole_layer;

void hole_layer_create(hole_layer *layer, gpu *g);

// Into the scene, which must be bound. It overwrites the hostile target and the scissor box.
void hole_layer_draw(const hole_layer *layer, post *p, const frame_constants *frame,
                     const ergo_hole *hole);
