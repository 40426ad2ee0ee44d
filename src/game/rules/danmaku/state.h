// What Danmaku adds to a game's state. A stage is a machine of scenes with one clock, which starts
// again in each; the stage's table and that clock decide what happens next.
#pragma once

#include "rules/state.h"

// A stage goes through these in order, with a charge and a fight for each phase of its boss.
typedef enum {
    SCENE_WAVES,
    SCENE_WARNING, // the boss flies in
    SCENE_CHARGE,  // the phase is named, and the boss can neither fire nor be hurt
    SCENE_FIGHT,
    SCENE_FALL, // the boss breaks up
    SCENE_WARP, // on to the next stage
} danmaku_scene;

typedef struct {
    int stage; // from 0; the phase is `boss.phase`
    danmaku_scene scene;
    int scene_ticks;

    int captures, timeouts;
    int grazes_banked;  // toward the next multiplier
    float focus;        // eases from 0, for the spread shot, to 1
    float travel, pace; // of the scenery: pixels, and pixels a tick
} danmaku_state;

_Static_assert(sizeof(danmaku_state) <= MODE_STATE_BYTES, "it must fit in a game");
#define danmaku_of(g) MODE_STATE(danmaku_state, g)
