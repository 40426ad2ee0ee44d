#include "render/markers.h"

#include <stdio.h>

static const float REGION_EDGE_WIDTH = 2.5f;
static const float REGION_EDGE_LIGHT = 1.8f;
static const float REGION_GLOW = 16;
static const float REGION_FILL_OPACITY = 0.012f;

static const ergo_rgba effect_colours[] = {
    [ERGO_DESTROY] = {1, 0.35f, 0.08f, 1}, [ERGO_SLOW] = {0.15f, 0.4f, 1, 1},
    [ERGO_REFLECT] = {0.1f, 1, 0.8f, 1},   [ERGO_SCORE] = {1, 0.8f, 0.1f, 1},
    [ERGO_DAMAGE] = {0.5f, 1, 0.08f, 1},
};

static const float OUTLINE_PIXELS = 1.5f;
static const ergo_rgba PLAYER_COLOUR = {1, 1, 1, 1};
static const ergo_rgba GRAZE_COLOUR = {0.3f, 0.3f, 0.3f, 1};
static const ergo_rgba ENEMY_COLOUR = {1, 0.05f, 0.05f, 1};
static const ergo_rgba SENSOR_COLOUR = {0.05f, 0.6f, 1, 1};
static const ergo_rgba HOLE_COLOUR = {0.8f, 0.1f, 1, 1};
static const ergo_rgba REGION_COLOUR = {1, 1, 0.05f, 1};

static void add_region(canvas *c, const ergo_region_desc *region) {
    ergo_rgba hue = region->colour;
    if (hue.r == 0 && hue.g == 0 && hue.b == 0 && hue.a == 0)
        hue = effect_colours[region->effect];
    ergo_shape shape = {
        .layer = ERGO_LAYER_REGIONS,
        .position = region->position,
        .half_size = region->half_size,
        .radius = region->radius,
        .colour = {hue.r, hue.g, hue.b, hue.a * REGION_FILL_OPACITY},
    };
    canvas_add_shape(c, &shape);
    shape.outline = REGION_EDGE_WIDTH;
    shape.glow = REGION_GLOW;
    shape.colour = (ergo_rgba){hue.r * REGION_EDGE_LIGHT, hue.g * REGION_EDGE_LIGHT,
                               hue.b * REGION_EDGE_LIGHT, hue.a};
    canvas_add_shape(c, &shape);
}

void markers_add_regions(canvas *c, const frame_scene *scene) {
    for (int i = 0; i < scene->region_count; i++)
        if (!scene->regions[i].hidden)
            add_region(c, &scene->regions[i]);
}

typedef struct {
    canvas *canvas;
    float width;
} pen;

static void outline(pen p, ergo_vec2 position, float radius, ergo_vec2 half_size,
                    ergo_rgba colour) {
    canvas_add_shape(p.canvas, &(ergo_shape){ERGO_LAYER_SHIP, position, half_size, radius, p.width,
                                             .colour = colour});
}

static void add_count(canvas *c, unsigned bullets) {
    char count[32];
    snprintf(count, sizeof count, "%u BULLETS", bullets);
    canvas_add_text(c, NULL, &(ergo_text){ERGO_LAYER_HUD, count, .position = {6, 6}, .height = 10});
}

void markers_add_hitboxes(canvas *c, const frame_scene *scene, float pixel) {
    const ergo_step_desc *step = &scene->step;
    const ergo_vec2 round = {0, 0};
    pen p = {c, OUTLINE_PIXELS * pixel};
    add_count(c, scene->bullets.live);
    for (int i = 0; i < scene->region_count; i++) {
        const ergo_region_desc *region = &scene->regions[i];
        outline(p, region->position, region->radius, region->half_size, REGION_COLOUR);
    }
    for (int i = 0; i < step->sensor_count; i++) {
        const ergo_sensor *sensor = &step->sensors[i];
        outline(p, sensor->position, sensor->radius, sensor->half_size, SENSOR_COLOUR);
    }
    for (int i = 0; i < step->hole_count; i++)
        outline(p, step->holes[i].position, step->holes[i].radius, round, HOLE_COLOUR);
    for (int i = 0; i < step->player_count; i++) {
        const ergo_player *player = &step->players[i];
        if (!player->dead && player->graze_radius > 0)
            outline(p, player->position, player->graze_radius, round, GRAZE_COLOUR);
        if (!player->dead)
            outline(p, player->position, player->radius, player->half_size, PLAYER_COLOUR);
    }
    for (int i = 0; i < step->enemy_count; i++) {
        const ergo_enemy *enemy = &step->enemies[i];
        outline(p, enemy->position, enemy->radius, enemy->half_size, ENEMY_COLOUR);
    }
}
