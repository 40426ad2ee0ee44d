#include "render/laser_layer.h"

#include "render/paint.h"
#include "shared/bullet_layer.h"

// Between ticks a trail has part of one more segment.
enum {
    MAX_SEGMENTS = ERGO_MAX_TRAIL_TICKS + 1
};

void laser_layer_create(laser_layer *layer, gpu *g) {
    *layer = (laser_layer){
        .gpu = g,
        .draw =
            paint_pass(g, "draw/lasers", "render/lasers/laser.vert", "render/lasers/laser.frag"),
        .outlines = paint_pass(g, "draw/hitboxes", "render/lasers/laser.vert",
                               "render/lasers/outline.frag"),
    };
}

void laser_layer_create_art(laser_layer *layer) {
    layer->draw_art =
        paint_pass(layer->gpu, "draw/lasers", "render/lasers/art.vert", "render/lasers/art.frag");
}

static void draw(gpu_pass *pass, uint which, uint records) {
    int segments =
        which == LASER_DRAWS_SHOTS ? 1 : MAX_SEGMENTS; // friendly lasers are all straight
    GPU_GIVE(pass, laser_parameters, .draws = which);
    gpu_draw(pass, GL_TRIANGLES, QUAD_VERTICES * segments, (int)records);
}

void laser_layer_draw(const laser_layer *layer, ergo_side side, uint records) {
    if (records == 0)
        return;
    gpu_gl(layer->gpu)->BlendEquationi(0, GL_MAX);
    draw(layer->draw, side == ERGO_HOSTILE ? LASER_DRAWS_HOSTILE : LASER_DRAWS_SHOTS, records);
    gpu_gl(layer->gpu)->BlendEquationi(0, GL_FUNC_ADD);
}

void laser_layer_draw_art(const laser_layer *layer, ergo_side side, uint records) {
    if (records > 0)
        draw(layer->draw_art, side == ERGO_HOSTILE ? LASER_DRAWS_HOSTILE : LASER_DRAWS_SHOTS,
             records);
}

void laser_layer_draw_hitboxes(const laser_layer *layer, uint records) {
    if (records > 0)
        draw(layer->outlines, LASER_DRAWS_OUTLINES, records);
}
