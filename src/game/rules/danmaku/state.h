// What Danmaku adds to a game's state.
#pragma once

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

    // The furthest point that this game has reached, counted as game_setup counts for practice.
    // Both stay 0 in a boss rush.
    int reached_stage, reached_phase;

    int captures, timeouts;
    int grazes_banked;  // toward the next multiplier
    float focus;        // eases from 0, for the spread shot, to 1
    float travel, pace; // of the scenery: pixels, and pixels a tick
} danmaku_state;
