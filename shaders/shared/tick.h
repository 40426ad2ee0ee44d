// What every pass of a tick is told, in the uniform buffer `tick`. Lengths are 16.16.
#ifndef SHARED_TICK_H
#define SHARED_TICK_H

#include "shared/bullet.h"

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

// A corner of a near box is two whole numbers of pixels in one word, each under a guard bit. The
// high corner has its guards set, and they outlast taking a low corner from it on the axes on
// which that is no greater. So two subtractions compare two boxes.
#define NEAR_GUARDS 0x80008000u
#define NEAR_PLAYERS 4
#define NEAR_ROWS 10
#define NEAR_BOXES (2 * NEAR_ROWS)

SHARED uint near_pixels(int coordinate) {
    return to_uint(int_clamp((coordinate >> POSITION_BITS) + 0x4000, 1, 0x7FFE));
}

SHARED uvec2 near_box(ivec4 box) {
    return uvec2(near_pixels(box.x) | near_pixels(box.y) << 16,
                 near_pixels(box.z) | near_pixels(box.w) << 16 | NEAR_GUARDS);
}

// Shaders fetch the arrays or index them by constants, because llvmpipe is ten times slower with
// any other index.
RECORD(tick_constants) {
    ivec4 aims[4]; // the living players: xy where they are, and zw their latest move

    // Near boxes, two to a row: the players' and then the holes'. A hostile bullet whose path
    // misses them touches nothing.
    uvec4 nears[NEAR_ROWS];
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
    uint expiry_channel; // for the bullets that only end: 1 if they have a pass of their own
    uint walling_mask;   // of a slot: zero while that array is all zeros, and need not be read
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
    int quarry_shift;
    uint family_mask;

    int reach;  // of the largest hitbox in use, at the largest scale
    int growth; // the most that a scale adds to the reach of any
    int area_shift;
    int grid_shift;
    uint total_rows;   // in use
    ivec4 grid;        // xy its first cell and zw its size in cells
    ivec4 quarry_grid; // the same, or zero
};

BUFFER(tick, tick_constants, ONE, simulation, WORK)

#endif
