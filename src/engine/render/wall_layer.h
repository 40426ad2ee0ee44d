// The hitbox view's outlines of walls, drawn from the buffers that the last step used
// (shaders/shared/wall.h). The host draws the walls themselves.
#pragma once

#include "gpu/gpu.h"

typedef struct {
    gpu_pass *outlines; // once there have been walls to show
} wall_layer;

// Only for a world that has walls. Into the host's framebuffer, which is bound.
void wall_layer_draw_hitboxes(wall_layer *layer, gpu *g, uint pieces);
