// Draws the host's layers of cloud, all in one call, behind everything else. They sample one tile
// of noise, which is made, with the shaders, when the first is queued.
#pragma once

#include "render/paint.h"
#include "shared/clouds.h"

#include <ergo/draw.h>

typedef struct {
    cloud queued[CLOUD_LAYERS];
    int count;
    gpu_pass *bake, *draw;
    bool is_baked;
} cloud_layer;

// Takes a checked descriptor. Returns false when the queue is full. A failure is left for
// gpu_check.
bool cloud_layer_add(cloud_layer *layer, gpu *g, const ergo_clouds *desc);

// Into the scene, which must be bound. It empties the queue.
void cloud_layer_draw(cloud_layer *layer, gpu *g);
