// Regions: areas that apply an effect once to each bullet, enemy or player that enters them.
//
// They act in the order they were started, on each bullet's coming move, from the next step on.
#pragma once

#include "bullets.h"

ERGO_BEGIN

enum {
    ERGO_MAX_REGIONS = 32,
    ERGO_SLOW_TICKS = 120,
    ERGO_DAMAGE_TICKS = 120,
    ERGO_DAMAGE_INTERVAL_TICKS = 30,
};

typedef struct {
    uint64_t id;
} ergo_region;

typedef enum {
    ERGO_DESTROY,
    ERGO_SLOW,    // half speed for ERGO_SLOW_TICKS
    ERGO_REFLECT, // mirrors the velocity in the region's edge
    ERGO_SCORE,   // destroys; the sparks fly to the first player
    ERGO_DAMAGE,  // 1 every ERGO_DAMAGE_INTERVAL_TICKS; bullets have no hit points to lose
} ergo_effect;

enum {
    ERGO_ACCEPT_HOSTILE = 1,
    ERGO_ACCEPT_FRIENDLY = 2,
    ERGO_ACCEPT_ENEMIES = 4,
    ERGO_ACCEPT_PLAYERS = 8,
    ERGO_ACCEPT_PICKUPS = 16, // in selections only
};

typedef struct {
    unsigned accept;  // ERGO_ACCEPT_ bits; default: hostile bullets
    int tag;          // of bullets; default: any
    ergo_style style; // likewise
    float min_speed;  // likewise
} ergo_filter;

typedef struct {
    ergo_vec2 position;
    ergo_vec2 velocity;  // moves at the end of each tick
    float radius;        // a circle, or
    ergo_vec2 half_size; // a box
    float growth;        // gained by the radius or the half sizes at the end of each tick
    int duration_ticks;  // default: until it is stopped
    ergo_effect effect;
    ergo_filter filter;
    bool switch_side; // a reflected bullet also changes sides, unless it is a laser
    bool hidden;
    ergo_rgba colour; // default: by effect
} ergo_region_desc;

// `handle` may be NULL.
ergo_code ergo_region_start(ergo_world *world, const ergo_region_desc *desc, ergo_region *handle);
ergo_code ergo_region_move(ergo_world *world, ergo_region handle, ergo_vec2 position);
ergo_code ergo_region_stop(ergo_world *world, ergo_region handle);
bool ergo_region_running(const ergo_world *world, ergo_region handle);

ERGO_END
