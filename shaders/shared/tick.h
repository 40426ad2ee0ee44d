// What every pass of a tick is told, in the uniform buffer `tick`. Lengths are 16.16.
#ifndef SHARED_TICK_H
#define SHARED_TICK_H

#include "shared/prelude.h"

#define HOLE_PULL_BITS 12 // of fraction, at least

RECORD(hole_pull) {
    ivec2 position;
    int pull; // of 16 bits
    int fraction_bits;
};

// A player, to pickups. Lengths are whole pixels.
RECORD(collector) {
    uint player;
    uint magnet_radius, pickup_radius;
    uint unused;
};

// Shaders fetch the arrays, because llvmpipe indexes a uniform array ten times slower.
RECORD(tick_constants) {
    ivec4 aims[4];   // the living players: xy where they are, and zw their latest move
    ivec4 nears[20]; // a hostile bullet whose path misses these boxes touches nothing
    hole_pull holes[16];
    collector collectors[4]; // as `aims`

    ivec4 field_box;    // where it has scrolled to
    ivec4 bounds;       // bullets beyond them are removed
    ivec4 near_players; // round all the players' `nears`
    ivec2 field;
    uvec2 seed;
    uvec2 rand; // a real
    uvec2 next_id;

    uint now;
    uint rand_is_fixed;
    uint makes_sparks;
    uint thread_slots; // the first slots and script records are those of emitters' threads

    uint used; // slots, before this tick's births
    uint room; // for more bullets
    uint script_capacity;
    uint laser_capacity;

    uint aim_count;
    uint near_count;    // of players
    uint swallow_count; // the same, with the holes that can swallow
    uint hole_count;

    uint player_candidates;
    uint hostile_candidates; // the same, with the holes
    uint enemy_count;
    uint emitter_count;

    uint fresh_regions; // bits of slots
    uint hostile_regions;
    uint friendly_regions;
    int longest_lookahead;

    uint strict_margin;
    uint enemies_pile; // the tree's groups have records
    uint regions_take; // some region destroys or scores
    uint thread_steps; // for each of the emitters' threads
    uint stack_bits;   // enough for the cells of any running script

    uint listed_grazes; // a bit for each player
    uint hit_capacity;
    uint volley_capacity;
    uint padding;
    uint family_mask;

    int reach;  // of the largest hitbox in use, at the largest scale
    int growth; // the most that a scale adds to the reach of any
    int area_shift;
    int grid_shift;
    uint total_rows; // in use
    ivec4 grid;      // xy its first cell and zw its size in cells
};

BUFFER(tick, tick_constants, ONE, simulation, WORK)

#endif
