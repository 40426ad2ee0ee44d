#include "scenes/surroundings.h"

#include "basics/count.h"
#include "errors/passing.h"

#include <math.h>

static const float graze_radius = 24, enemy_radius = 5, sensor_radius = 30, region_radius = 40;
static const int sensor_lookahead_ticks = 10;
static const ergo_effect effects[] = {ERGO_DESTROY, ERGO_SLOW, ERGO_REFLECT, ERGO_SCORE};

// The plastic number's first two inverse powers.
static const double steps[] = {0.7548776662466927, 0.5698402909980532};

ergo_vec2 surroundings_point(int index, ergo_vec2 half_area) {
    float x = (float)fmod(0.5 + (index + 1) * steps[0], 1) * 2 - 1;
    float y = (float)fmod(0.5 + (index + 1) * steps[1], 1) * 2 - 1;
    return (ergo_vec2){SCENE_WIDTH / 2.0f + x * half_area.x, SCENE_HEIGHT / 2.0f + y * half_area.y};
}

// Every other one is a box.
static ergo_enemy enemy_at(int index, ergo_vec2 position) {
    ergo_enemy enemy = {.id = (uint32_t)index + 1, .position = position};
    if (index % 2)
        enemy.half_size = (ergo_vec2){enemy_radius, enemy_radius};
    else
        enemy.radius = enemy_radius;
    return enemy;
}

ergo_code surroundings_place(surroundings *around, scene *s, const swarm_recipe *recipe,
                             ergo_vec2 half_area) {
    for (int i = 0; i < recipe->grazers; i++)
        around->players[i] = (ergo_player){.position = surroundings_point(i, half_area),
                                           .radius = s->player.radius,
                                           .graze_radius = graze_radius};
    for (int i = 0; i < recipe->enemies; i++)
        around->enemies[i] = enemy_at(i, surroundings_point(i, half_area));
    for (int i = 0; i < recipe->sensors; i++)
        around->sensors[i] = (ergo_sensor){.position = surroundings_point(i, half_area),
                                           .radius = sensor_radius,
                                           .lookahead_ticks = sensor_lookahead_ticks};
    for (int i = 0; i < recipe->holes; i++)
        around->holes[i] = (ergo_hole){.position = surroundings_point(i, half_area)};
    s->step = (ergo_step_desc){
        .players = recipe->grazers ? around->players : &s->player,
        .player_count = recipe->grazers ? recipe->grazers : 1,
        .enemies = around->enemies,
        .enemy_count = recipe->enemies,
        .sensors = around->sensors,
        .sensor_count = recipe->sensors,
        .holes = around->holes,
        .hole_count = recipe->holes,
    };
    for (int i = 0; i < recipe->regions; i++) {
        ergo_region_desc region = {.position = surroundings_point(i, half_area),
                                   .radius = region_radius,
                                   .effect = effects[i % COUNT_OF(effects)]};
        TRY(ergo_region_start(s->world, &region, NULL));
    }
    return ERGO_OK;
}
