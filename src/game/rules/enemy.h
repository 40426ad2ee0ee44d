// An enemy is a body, a movement and a gun, and any of each goes with any of the others. All three
// are data that the tick interprets, so a kind of enemy is a model to copy. A mode adds code only
// for MOVE_OWN and for what follows a kill, and keeps its own meanings in `kind`, `phase` and the
// like.
#pragma once

#include "rules/outbox.h"

typedef enum {
    MOVE_OWN,    // the mode's `steer` changes its velocity or position
    MOVE_SEEK,   // accelerates by `rate` toward the player
    MOVE_WANDER, // accelerates by `rate` along `heading_turns`, and turns back at walls
    MOVE_HOVER,  // descends at `rate` for `ticks`, hovers, and rises after `until_tick`
    MOVE_CURVE,  // from `ticks` to `until_tick` (0: no end), accelerates and turns by `rate` turns
    MOVE_GLIDE,  // covers the share `rate` of its way to `goal` each tick
} movement_kind;

typedef struct {
    movement_kind kind;
    float rate;
    float heading_turns;
    vec acceleration, goal;
    int ticks, until_tick; // of the enemy's age
} movement;

typedef enum {
    GUN_NONE,
    GUN_VOLLEY,  // one every `interval_ticks`, the first at once
    GUN_PATTERN, // an emitter that follows the enemy
} gun_kind;

typedef struct {
    gun_kind kind;
    ergo_style style; // for a pattern, 0 keeps its own
    ergo_colour colour;
    int tag;
    int from_tick, until_tick; // the ages at which it fires, both included; until 0: no end
    int32_t off;               // the switch; a pattern goes on from where it was
    int interval_ticks;        // for a pattern, the pause before it loops; -1 plays it once

    int pattern;
    float rank;

    ergo_volley_shape shape;
    int count;
    float speed, spread_turns;
    float angle_turns, angle_step_turns; // the step is added after each volley
    int32_t aimed;

    int reload_ticks, emitter;
    int32_t paused;
} gun;

enum {
    TRAIT_JOSTLES = 1,   // has drag, pushes its like apart, and is pulled and eaten by holes
    TRAIT_WALLED = 2,    // stays in the field; others are removed once they have left it
    TRAIT_BOSS = 4,      // only the mode removes it: no health, region or wall does
    TRAIT_ARMOURED = 8,  // stops shots unharmed
    TRAIT_GHOST = 16,    // shots and regions pass through it
    TRAIT_HARMLESS = 32, // to touch
};

typedef enum {
    FATE_ALIVE,
    FATE_KILLED,    // explodes and scores
    FATE_DESTROYED, // explodes
    FATE_GONE,      // just leaves
} fate;

typedef struct {
    uint32_t id;
    int kind; // the mode's own
    unsigned traits;
    fate fate;
    vec position, last_position, velocity;
    float radius;  // a circle, or
    vec half_size; // a box
    int health, points;
    int fade_ticks; // still, harmless and out of reach until they run out
    int age_ticks;  // 1 in its first tick after that
    int hit_ticks;  // left of the glint after a hit
    int32_t slowed;
    int target;         // its index in the last step's enemies, or -1
    ergo_colour colour; // of its explosion
    float spin_turns;   // gained by a wanderer, and otherwise the mode's own
    int timer_ticks;    // the mode's own, like the next two
    int phase;
    uint32_t leader_id;
    movement movement;
    gun gun;
} enemy;
