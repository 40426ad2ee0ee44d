// The players, enemies, sensors, holes and regions of a swarm, each kind spread evenly over its
// area.
#pragma once

#include "scenes/swarm.h"

typedef struct {
    ergo_player players[ERGO_MAX_PLAYERS];
    ergo_enemy enemies[ERGO_MAX_ENEMIES];
    ergo_sensor sensors[ERGO_MAX_SENSORS];
    ergo_hole holes[ERGO_MAX_HOLES];
} surroundings;

// Sets the scene's step, and starts the regions.
ergo_code surroundings_place(surroundings *around, scene *s, const swarm_recipe *recipe,
                             ergo_vec2 half_area);

// Points that cover the middle of the field evenly, however many are taken.
ergo_vec2 surroundings_point(int index, ergo_vec2 half_area);
