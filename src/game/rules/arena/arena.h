// Arena: endless, with twin sticks. Seekers, wanderers and black holes trickle in by chance, and
// waves of every kind of enemy come on top of them.
#pragma once

#include "rules/arena/state.h"
#include "rules/parts/parts.h"

typedef enum {
    ARENA_SEEKER,
    ARENA_WANDERER,
    ARENA_GUNNER,
    ARENA_DODGER,   // sidesteps the line of fire
    ARENA_SPLITTER, // breaks into splinters
    ARENA_SPLINTER,
    ARENA_SNAKE, // only its head can be hurt
    ARENA_SEGMENT,
    ARENA_DART,  // shows its line, then charges along it
    ARENA_SOWER, // drops slowing regions
    ARENA_MOTE,  // bursts out of an overfed black hole
    ARENA_KINDS,
} arena_kind;

typedef enum {
    DART_AIMING,
    DART_LOCKED,
    DART_CHARGING,
} dart_phase;

enum {
    ARENA_FADE_TICKS = 60,
    ARENA_SAFE_DISTANCE = 250,
    ARENA_MEALS_TO_BURST = 12,
    ARENA_WAVE_TICKS = 1500,
    ARENA_BUILD_TICKS = 1140, // the rest of a wave is its lull
    DART_LOCK_TICKS = 32,
    DART_REACH = 620,
};

// Returns NULL with no room.
enemy *arena_spawn(game *g, arena_kind kind, vec position);
void arena_steer(game *g, enemy *e);
void arena_enemy_killed(game *g, enemy *e);

// Somewhere at least ARENA_SAFE_DISTANCE from the player, and `margin` from the walls.
vec arena_safe_point(game *g, float margin);

// Each tick, seekers and wanderers both spawn with a chance of one in this.
float arena_spawn_odds(const game *g);

void arena_advance_waves(game *g);
void arena_restart_wave(game *g);

void arena_advance_holes(game *g);
void arena_hole_died(game *g, hole *h);

void arena_bot_sense(bot *b, const game *g);
controls arena_bot_choose(bot *b, const game *g);
