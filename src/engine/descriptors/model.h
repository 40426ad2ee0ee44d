// What kind of bullet a descriptor asks for, in the GPU's terms. Hosts and patterns both go through
// here.
#pragma once

#include "descriptors/check.h"
#include "shared/laser.h"
#include "shared/uses.h"

#include <ergo/bullets.h>

#include <stddef.h>

enum {
    DEFAULT_BEAM_PIXELS = 2048,
    DEFAULT_TRAIL_TICKS = 40,
    DEFAULT_LASER_WIDTH = 8,
    MAX_LASER_WIDTH = 256,
    BULLET_FIELDS = sizeof(bullet_fields) / sizeof(uvec4),
};

#define FIELD_INDEX(member) (offsetof(bullet_fields, member) / sizeof(uvec4))
#define USES_FIELD(member) (USES_FIRST_FIELD << FIELD_INDEX(member))
#define USES_RATES USES_FIELD(rates)
#define USES_TRAITS USES_FIELD(traits)
#define USES_GUISE USES_FIELD(guise)

// The scales that bullets may have, each less one. It always takes in a scale of one.
typedef struct {
    int least_growth, most_growth;
} scale_range;

scale_range scales_with(scale_range range, scale_range more);

typedef struct {
    uint flags;
    uint tag_and_damage;
    uint uses;
    bullet_fields fields;
    laser_shape laser;
} bullet_model;

void model_check(checker *check, const ergo_bullet *b); // all but its look
void combat_check(checker *check, const ergo_combat *combat);
bullet_combat combat_of(const ergo_combat *combat);
uint combat_uses(const ergo_combat *combat); // 0 for the default

// For a descriptor that has been checked. `has_rates` says that it will be given some later.
bullet_model model_of(const ergo_bullet *bullet, bool has_rates);
