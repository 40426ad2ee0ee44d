// What kind of bullet a descriptor asks for, in the GPU's terms. Hosts and patterns both go through
// here.
#pragma once

#include "shared/bullet.h"

#include <ergo/bullets.h>

enum {
    DEFAULT_BEAM_PIXELS = 2048,
    DEFAULT_TRAIL_TICKS = 40,
    DEFAULT_LASER_WIDTH = 8,
};

// Passes that run, and rows that move, only once something needs them.
enum {
    USES_STEERING = 1 << 0,
    USES_HOMING = 1 << 1,
    USES_LIMITS = 1 << 2,
    USES_GRAVITY = 1 << 3,
    USES_SHOTS = 1 << 4,
    USES_RATES = 1 << 5,  // some row of `rates` is not zero
    USES_TRAITS = 1 << 6, // some row of `traits` is not zero
    USES_LASERS = 1 << 7,
    USES_TRAILS = 1 << 8,
    USES_PIERCING = 1 << 9,
    USES_FRIENDLY_LASERS = 1 << 10,
    USES_BOUNCES = 1 << 11,
};

typedef struct {
    uint flags;
    uint tag_and_damage;
    uint uses;
    uvec4 rates, traits, laser;
} bullet_model;

// For a descriptor that has been checked. `has_rates` says that it will be given some later.
bullet_model model_of(const ergo_bullet *bullet, bool has_rates);
