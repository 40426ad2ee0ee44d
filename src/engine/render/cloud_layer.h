// Draws the host's layers of cloud, all in one call, into a picture that then lies behind
// everything else. They are soft, so where pixels are dear that picture is smaller than the frame.
// They sample one tile of noise, which is made, with the shaders, when the first is queued.
#pragma once

#include "render/post.h"
#include "shared/clouds.h"
#include "shared/frame.h"

#include <ergo/draw.h>

typedef struct {
    cloud queued[CLOUD_LAYERS];
    int count;
    gpu_pass *bake, *draw, *spread;
    post_picture picture;
    bool is_baked;
} cloud_layer;

// Takes a checked descriptor. Returns false when the queue is full. A failure is left for
// gpu_check.
bool cloud_layer_add(cloud_layer *layer, gpu *g, const ergo_clouds *desc);

// Into the scene, which it leaves bound, within the frame's window. It empties the queue.
void cloud_layer_draw(cloud_layer *layer, post *p, const frame_constants *frame);

void cloud_layer_destroy(cloud_layer *layer, gpu *g);
