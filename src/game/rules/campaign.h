// Where a game is among its stages. A stage is a machine of scenes with one clock, which starts
// again in each. Its script sends waves and calls bosses, and the stage is clear when that ends.
#pragma once

#include "rules/enemy.h"
#include "rules/plan.h"
#include "rules/swarm.h"

enum {
    MAX_WAVES = 64 // that have yet to arrive in full
};

// A boss goes through the middle four in order, with a charge and a fight for each phase.
typedef enum {
    SCENE_WAVES,
    SCENE_WARNING, // the boss flies in
    SCENE_CHARGE,  // the phase is named, and the boss can neither fire nor be hurt
    SCENE_FIGHT,
    SCENE_FALL, // the boss breaks up
    SCENE_WARP, // on to the next stage
} stage_scene;

// In the order of FLIGHT_WORDS.
typedef enum {
    FLIGHT_OWN,   // the enemy moves itself
    FLIGHT_HOVER, // a little way down, and a long stay
    FLIGHT_POST,  // deeper, and for less long
    FLIGHT_SIEGE, // slowly in, and a long stay
    FLIGHT_DIVE,  // straight down the field
    FLIGHT_DIP,   // down, slowing, and back up
    FLIGHT_HOOK,  // down, and round to the right
    FLIGHT_CROSS, // in from the left, sagging across the field
    FLIGHT_LOOP,  // in from the left, with a full circle on the way
    FLIGHTS,
} flight_kind;

#define FLIGHT_WORDS "own hover post siege dive dip hook cross circuit"

typedef enum {
    SIDE_LEFT,  // as written
    SIDE_RIGHT, // its mirror image
    SIDE_BOTH,
} wave_side;

// `count` enemies, one every `interval_ticks`. They enter `along` the edge that their flight starts
// from, each `step` further than the last.
typedef struct {
    script_call body;
    named pattern; // in place of the body's own gun
    flight_kind flight;
    wave_side side;
    int wait_ticks; // until the next is sent
    int sent, count, interval_ticks;
    float along, step;
} stage_wave;

typedef struct {
    named name, hint;
    named pattern; // plays over and over
    script_call script;
    int health, seconds;
    float roam; // how far to either side the boss may wander
} boss_phase;

// The boss that the stage has called, as its declaration describes it.
typedef struct {
    named name, title;
    vec home;
    int bonus;         // for capturing a phase at once on the easiest difficulty
    int second_points; // for each second that is left of a beaten phase
    int32_t minor;
    int prelude_ticks; // for which a phase's script runs before its fight; 0: they start together
    unsigned traits;   // of its body while it fights
    movement movement;
    int first_phase; // its place among those of its stage, or -1 if practice does not know it
    int phase_count;
    boss_phase phases[MAX_PHASES];
} boss_bill;

typedef struct {
    int step;  // along the mode's stages, from 0
    int stage; // among the plan's
    stage_scene scene;
    int scene_ticks, scene_length; // the length is 0 if it is not known
    vec position;                  // from which its script spawns
    float travel, pace;            // of the scenery: pixels, and pixels a tick
    int captures, timeouts;

    int wave_count;
    stage_wave waves[MAX_WAVES];
    swarm swarm;
    boss_bill bill;
} campaign;
