// What kind of bullet a descriptor asks for, in the GPU's terms. Hosts and patterns both go through
// here.
#pragma once

#include "shared/fields.h"
#include "shared/laser.h"

#include <ergo/bullets.h>

#include <stddef.h>

enum {
    DEFAULT_BEAM_PIXELS = 2048,
    DEFAULT_TRAIL_TICKS = 40,
    DEFAULT_LASER_WIDTH = 8,
    BULLET_FIELDS = sizeof(bullet_fields) / sizeof(uvec4),
};

// Passes that run, and arrays that are allocated and moved, only once something needs them.
enum {
    USES_STEERING = 1 << 0,
    USES_HOMING = 1 << 1,
    USES_LIMITS = 1 << 2,
    USES_GRAVITY = 1 << 3,
    USES_SHOTS = 1 << 4,
    USES_SCRIPTS = 1 << 5,
    USES_FULL_MACHINE = 1 << 6, // shaders/shared/bytecode.h
    USES_LASERS = 1 << 7,
    USES_TRAILS = 1 << 8,
    USES_PIERCING = 1 << 9,
    USES_FRIENDLY_LASERS = 1 << 10,
    USES_BOUNCES = 1 << 11,

    // For each member of bullet_fields, from here up: some bullet's is not zero.
    USES_FIRST_FIELD = 1 << 20,
    USES_RATES = USES_FIRST_FIELD << offsetof(bullet_fields, rates) / sizeof(uvec4),
    USES_TRAITS = USES_FIRST_FIELD << offsetof(bullet_fields, traits) / sizeof(uvec4),
};

typedef struct {
    uint flags;
    uint tag_and_damage;
    uint uses;
    bullet_fields fields;
    laser_shape laser;
} bullet_model;

// For a descriptor that has been checked. `has_rates` says that it will be given some later.
bullet_model model_of(const ergo_bullet *bullet, bool has_rates);
