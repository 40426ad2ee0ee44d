#pragma once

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
