// What the renderer's two files share.
#pragma once

#include "render/baking.h"
#include "render/bullet_layer.h"
#include "render/grid_layer.h"
#include "render/hole_layer.h"
#include "render/laser_layer.h"
#include "render/particle_layer.h"
#include "render/renderer.h"
#include "render/wall_layer.h"

struct renderer {
    gpu *gpu;
    ergo_vec2 field_size;
    gpu_pass *backdrop;
    sheet_set sheets;
    font_set fonts;
    glyph_cache glyphs;
    look_table looks;
    canvas canvas;
    post post;
    bakery bakery;
    bullet_layer bullets;
    laser_layer lasers;
    wall_layer walls;
    hole_layer holes;
    cloud_layer clouds;
    particle_layer *particles;
    grid_layer *grid; // NULL with `no_grid`
    bool warm, has_art_passes;

    frame_constants frame, host_frame; // they differ by the render scale
    ergo_view last_view;               // of the scene; its width is 0 until a frame has been drawn
};
