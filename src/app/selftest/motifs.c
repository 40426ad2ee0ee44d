// Each picture adds as few passes as it can to those before it, so the first that differs says
// where the fault is.
#include "selftest/motifs.h"

enum {
    SETTLED_TICKS = 12 // a new bullet's flare has gone
};

static const ergo_vec2 centre = {MOTIF_WIDTH / 2.0f, MOTIF_HEIGHT / 2.0f};
static const ergo_rgba warm = {1.6f, 0.5f, 0.1f, 1}, cool = {0.1f, 0.6f, 1.4f, 1};

static ergo_code advance(ergo_world *world, const ergo_step_desc *step, int ticks) {
    for (int tick = 0; tick < ticks; tick++)
        if (!ergo_world_step(world, step))
            return ergo_world_error(world)->code;
    return ERGO_OK;
}

static ergo_code draw_figures(ergo_world *world, ergo_layer layer) {
    TRY(ergo_draw_shape(world, &(ergo_shape){layer, {50, 45}, {22, 12}, 8, .colour = warm}));
    TRY(ergo_draw_shape(
        world,
        &(ergo_shape){layer, {125, 45}, .radius = 26, .outline = 4, .glow = 8, .colour = cool}));
    TRY(ergo_draw_line(world, &(ergo_line){layer, {14, 124}, {226, 112}, 3, .colour = cool}));
    TRY(ergo_draw_text(world,
                       &(ergo_text){layer, "Ergosphere", {120, 84}, 18, 0.5f, .colour = warm}));
    return ergo_draw_sprite(world, &(ergo_sprite){layer, .row = ERGO_STYLE_STAR - 1, .column = 4,
                                                  .position = {196, 45}, .size = {64, 64},
                                                  .angle_turns = 0.1f});
}

static ergo_code canvas(ergo_world *world, ergo_view *view) {
    (void)view;
    return draw_figures(world, ERGO_LAYER_HUD);
}

static ergo_code scene(ergo_world *world, ergo_view *view) {
    (void)view;
    return draw_figures(world, ERGO_LAYER_ENEMIES);
}

static ergo_code bloom(ergo_world *world, ergo_view *view) {
    view->no_bloom = false;
    view->bloom = 3;
    return scene(world, view);
}

static ergo_code scaled(ergo_world *world, ergo_view *view) {
    view->render_scale = 0.5f;
    return scene(world, view);
}

static ergo_code bullets(ergo_world *world, ergo_view *view) {
    view->lag = 0.5f;
    for (int i = 0; i < ERGO_STYLE_BOLT; i++) {
        int column = i % 6, row = i / 6;
        ergo_bullet bullet = {.position = {(float)(22 + 39 * column), (float)(24 + 44 * row)},
                              .angle_turns = 0.07f * (float)i,
                              .speed = 0.3f,
                              .style = ERGO_STYLE_ORB + i,
                              .colour = 1 + i,
                              .side = i % 5 == 4 ? ERGO_FRIENDLY : ERGO_HOSTILE};
        TRY(ergo_spawn(world, &bullet));
    }
    return advance(world, NULL, SETTLED_TICKS);
}

static ergo_code scatter(ergo_world *world, ergo_style style, int each) {
    for (ergo_colour colour = 1; colour <= ERGO_COLOURS; colour += 2) {
        ergo_volley volley = {.bullet = {centre, .speed = 0.5f, .style = style, .colour = colour},
                              .count = each,
                              .scatter = {100, 50}};
        TRY(ergo_fire(world, &volley));
    }
    return advance(world, NULL, SETTLED_TICKS);
}

static ergo_code culled(ergo_world *world, ergo_view *view) {
    view->culling = ERGO_CULL_ON;
    return scatter(world, ERGO_STYLE_DISC, 60);
}

static ergo_code dots(ergo_world *world, ergo_view *view) {
    (void)view;
    ergo_style speck = 0;
    ergo_style_desc desc = {.row = ERGO_STYLE_DISC - 1, .size = 3, .radius = 1};
    TRY(ergo_style_create(world, &desc, &speck));
    return scatter(world, speck, 200);
}

static ergo_code lasers(ergo_world *world, ergo_view *view) {
    (void)view;
    const ergo_bullet beams[] = {
        {{15, 20},
         0.04f,
         .colour = ERGO_COLOUR_PINK,
         .laser = {ERGO_LASER_STRAIGHT, 210, .width = 10}},
        {{20, 120},
         -0.12f,
         7,
         0.007f,
         .colour = ERGO_COLOUR_CYAN,
         .laser = {ERGO_LASER_CURVED, 28, .width = 10}},
    };
    TRY(ergo_spawn_array(world, beams, COUNT_OF(beams)));
    return advance(world, NULL, 30);
}

static ergo_code hitboxes(ergo_world *world, ergo_view *view) {
    view->hitboxes = true;
    ergo_bullet beam = {{20, 60}, 0.03f, .laser = {ERGO_LASER_STRAIGHT, 200, .width = 20}};
    TRY(ergo_spawn(world, &beam));
    return scatter(world, ERGO_STYLE_BUBBLE, 1);
}

static ergo_code burst(ergo_world *world, int count, float size) {
    ergo_burst_desc desc = {.position = centre,
                            .scatter = {50, 10},
                            .count = count,
                            .min_speed = 2,
                            .max_speed = 7,
                            .size = size,
                            .colour = warm,
                            .second_colour = cool};
    TRY(ergo_burst(world, &desc));
    return advance(world, NULL, 10);
}

static ergo_code particles(ergo_world *world, ergo_view *view) {
    (void)view;
    return burst(world, 600, 2);
}

static ergo_code streaks(ergo_world *world, ergo_view *view) {
    (void)view;
    return burst(world, 60, 9);
}

static ergo_code grid(ergo_world *world, ergo_view *view) {
    view->no_grid = false;
    view->exposure = 8;
    TRY(ergo_spawn(world, &(ergo_bullet){{150, 40}, 0.05f, 12, .side = ERGO_FRIENDLY}));
    TRY(ergo_ripple(world, (ergo_vec2){70, 75}, 60, 3));
    return advance(world, NULL, 6);
}

static ergo_code hole(ergo_world *world, ergo_view *view) {
    const ergo_hole one = {centre, 24, .colour = warm, .no_spray = true};
    TRY(advance(world, &(ergo_step_desc){.holes = &one, .hole_count = 1}, 1));
    (void)view;
    return draw_figures(world, ERGO_LAYER_PARTICLES);
}

#define PICTURE(arrange, passes)                                                                   \
    {                                                                                              \
        "picture-" #arrange, picture_check, &(const motif) {                                       \
            arrange, passes                                                                        \
        }                                                                                          \
    }

const check picture_checks[] = {
    PICTURE(canvas, "draw/canvas"),
    PICTURE(scene, "draw/composite"),
    PICTURE(bloom, "draw/bloom gather, draw/bloom down or draw/bloom up"),
    PICTURE(scaled, "draw/deliver"),
    PICTURE(bullets, "draw/select or draw/bullets"),
    PICTURE(culled, "draw/occlude or draw/stack covers"),
    PICTURE(dots, "draw/dots or draw/dots resolve"),
    PICTURE(lasers, "draw/lasers"),
    PICTURE(hitboxes, "draw/hitboxes"),
    PICTURE(particles, "particles/*, draw/particle splats or draw/backdrop"),
    PICTURE(streaks, "draw/particle list or draw/particle quads"),
    PICTURE(grid, "grid/* or draw/grid"),
    PICTURE(hole, "draw/holes"),
    {0},
};
