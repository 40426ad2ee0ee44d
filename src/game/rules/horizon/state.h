// What Horizon adds to a game's state. Each phase is a machine of acts, and has one clock from
// which every track and river follows. The shield, the lance and the star each run on their own
// beside it.
#pragma once

#include "rules/state.h"

enum {
    PHASE_HOLES = 3
};

typedef enum {
    ACT_PRELUDE,  // the boss takes its place and the holes open
    ACT_FIGHT,    // the rivers flow
    ACT_COLLAPSE, // a wave turns them into score
    ACT_FINALE,   // the holes fall into the beaten boss
} horizon_act;

typedef struct {
    float energy; // from 0 to 1
    float charge; // from 0 to 1; it sets the multiplier and the guns
    int region;   // 0 while it is down
    flag spent;   // it ran out, and cannot rise until it has some energy again
} horizon_shield;

typedef struct {
    vec target;
    int age_ticks; // negative while it rests; then comes the warning, then the jet
} horizon_lance;

typedef struct {
    vec position;
    int ticks_left; // none is on the field at 0
    int wait_ticks;
    int taken;
} horizon_star;

typedef struct {
    horizon_act act;
    int act_ticks;
    int clock;      // of the phase's tracks; negative in the prelude
    int flood_tick; // by that clock, when the rivers start, or start again after a death
    int maw_region; // the boss drinks the rivers that come back to it
    int hole_regions[PHASE_HOLES]; // stop shots, so that shelter has a price
    horizon_shield shield;
    horizon_lance lance;
    horizon_star star;
} horizon_state;

_Static_assert(sizeof(horizon_state) <= MODE_STATE_BYTES, "it must fit in a game");
#define horizon_of(g) MODE_STATE(horizon_state, g)
