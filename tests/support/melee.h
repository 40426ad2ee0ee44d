// A seeded game that uses every part of the simulation at once. All that the host knows is in the
// struct, so a copy of it is the host's half of a snapshot.
#pragma once

#include "support/random.h"
#include "support/world.h"

typedef struct {
    test_random random;
    ergo_pattern pattern;
    ergo_emitter emitter;
    ergo_region region;
    int tick;
} melee;

// Its pools are small enough to fill.
extern const ergo_world_desc melee_desc;

ergo_pattern melee_pattern(ergo_world *world);

// The calls that come before one step.
void melee_command(melee *game, ergo_world *world);
void melee_begin_step(melee *game, ergo_world *world);

// Returns a digest of the events and of the world.
uint64_t melee_end_step(ergo_world *world);

// Whole ticks, with a digest of them all.
uint64_t melee_play(melee *game, ergo_world *world, int ticks);
