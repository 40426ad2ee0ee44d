// Draws the lasers from the records and trails that they hit with. Each segment is a quad, and they
// blend by the maximum, which joins a chain without seams whatever the order.
#pragma once

#include "gpu/gpu.h"

#include <ergo/bullets.h>

typedef struct {
    gpu *gpu;
    gpu_pass *draw, *outlines, *draw_art;
} laser_layer;

void laser_layer_create(laser_layer *layer, gpu *g);

void laser_layer_create_art(laser_layer *layer); // before laser_layer_draw_art

// Into the bound target: those of neon, and those that show a sprite.
// `records` is how many may be in use.
void laser_layer_draw(const laser_layer *layer, ergo_side side, uint records);
void laser_layer_draw_art(const laser_layer *layer, ergo_side side, uint records);

// Into the host's framebuffer.
void laser_layer_draw_hitboxes(const laser_layer *layer, uint records);
