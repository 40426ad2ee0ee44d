// Draws the bullets: quads in (size class, birth) order, less those that are hidden, and dots for
// the hostile ones that are too small to need a quad.
//
// A frame first plans its passes from the census. Culling then marks the blocks of pixels that
// opaque cores cover; a selection lists, in order, the bullets that still show; and one indirect
// draw for each side pulls their quads from that list.
#pragma once

#include "gpu/ordering.h"
#include "render/census.h"
#include "render/culling.h"
#include "render/looks.h"
#include "shared/frame.h"

#include <ergo/draw.h>

// The passes that one frame needs.
typedef struct {
    bool quads, shots, dots;
    bool own_art, own_beams; // a style in use has them
    bool is_crisp;           // every bullet is opaque, but for its rim
    bool is_filtered;        // some may be too large for the nearest texel of a baked sprite
    float depth;             // how many times their opaque cores would cover the field
    cull_plan cull;
    uint slots;
} bullet_plan;

typedef struct {
    gpu *gpu;
    const ordering *order;
    culler culler;
    gpu_resource *indices;
    gpu_resource *batches, *tallies, *dots;
    gpu_pass *select, *draw, *pack, *show, *splat, *resolve, *hitboxes;
    gpu_pass *draw_art, *show_art; // in place of those, when any style is own art
    bullet_plan plan;              // of the last frame
} bullet_layer;

bullet_plan bullet_plan_for(const look_table *looks, const bullet_census *census,
                            const frame_constants *frame, ergo_culling culling);

void bullet_layer_create(bullet_layer *layer, gpu *g, const ordering *order);
void bullet_layer_create_art(bullet_layer *layer); // before a plan has own art
void bullet_layer_resize(bullet_layer *layer, int width, int height);

// Runs the compute passes. The draws need `list` and `scratch` as it leaves them.
void bullet_layer_prepare(bullet_layer *layer, bullet_plan plan);

// Into the bound target.
void bullet_layer_draw(bullet_layer *layer, ergo_side side);

// The hostile quads of a plan that is crisp and has no own art, into the packed target.
void bullet_layer_pack(bullet_layer *layer);

// The hostile quads, as they are displayed, into a view that is bound. Blending displayed values is
// not quite blending light, so this is for a plan that is crisp.
void bullet_layer_show(bullet_layer *layer, float exposure);

// Lays the dots over the texture "hostile".
void bullet_layer_draw_dots(bullet_layer *layer);

// Into the host's framebuffer.
void bullet_layer_draw_hitboxes(bullet_layer *layer);

// Waits.
void bullet_layer_stats(bullet_layer *layer, ergo_frame_stats *stats);
