// What Arena adds to a game's state: a clock for the trickle, and the place in the present wave. A
// wave is not planned ahead. Each group is chosen when it is due, and sent one enemy at a time.
#pragma once

#include "rules/state.h"

typedef struct {
    int spawn_ticks; // since the start or the last death; the chance of a spawn rises with them
    int wave;        // from 1
    int wave_ticks;
    int groups_sent; // in this wave

    // The group that is arriving.
    int kind, formation;
    int sent, size;
    vec origin;
    float turns;
} arena_state;

_Static_assert(sizeof(arena_state) <= MODE_STATE_BYTES, "it must fit in a game");
#define arena_of(g) MODE_STATE(arena_state, g)
