// An enemy is a body, a movement, a gun and perhaps a script, and any of each goes with any of the
// others. The first three are data that the tick interprets, which is far cheaper than a script.
#pragma once

#include "rules/outbox.h"

// Those that a script can name come first, in the order of HABIT_WORDS.
typedef enum {
    MOVE_FREE,   // keeps its velocity
    MOVE_SEEK,   // accelerates by `rate` toward the player
    MOVE_WANDER, // accelerates by `rate` along `heading_turns`, and turns back at walls
    MOVE_DODGE,  // seeks, and sidesteps the line of fire
    MOVE_WHIRL,  // seeks in circles
    MOVE_WEAVE,  // turns slowly toward the player, from side to side
    MOVE_CHARGE, // shows its line, and then charges along it
    MOVE_SOW,    // circles the player, and drops slowing regions
    MOVE_HOVER,  // descends at `rate` for `ticks`, hovers, and rises after `until_tick`
    MOVE_TRAIL,  // keeps behind its leader
    MOVE_GATHER, // coasts, until the ship's magnet draws it
    MOVE_CURVE,  // from `ticks` to `until_tick` (0: no end), accelerates and turns by `rate` turns
    MOVE_GLIDE,  // covers the share `rate` of its way to `goal` each tick
    MOVE_SPLINE, // from `goal` at `ticks`, through the points of `path`, to the last at
                 // `until_tick`
} movement_kind;

#define HABIT_WORDS "none seek wander dodge whirl weave charge sow hover trail gather"

// The `phase` of MOVE_CHARGE.
typedef enum {
    CHARGE_AIMING,
    CHARGE_LOCKED,
    CHARGE_RUSHING,
} charge_phase;

enum {
    CHARGE_LOCK_TICKS = 32,
    CHARGE_REACH_A_RATE = 221, // times its rate, how far it rushes
};

typedef struct {
    movement_kind kind;
    float rate;
    float heading_turns;
    vec acceleration, goal;
    int ticks, until_tick; // of the enemy's age
    int path;              // among the book's lists
    int32_t mirrored;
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
    TRAIT_BOSS = 4,      // only its fight removes it: no health, region or wall does
    TRAIT_ARMOURED = 8,  // stops shots unharmed
    TRAIT_GHOST = 16,    // shots and regions pass through it
    TRAIT_HARMLESS = 32, // to touch
    TRAIT_PROP = 64,     // scenery, or the ship's: no foe, and not counted as one
    TRAIT_PART = 128,    // moves with its leader, or with the ship if it has none, and ends with it
    TRAIT_SHARES_DAMAGE = 256, // what hurts it hurts its leader too
    TRAIT_MIRRORED = 512,      // its wave came in from the other side
    TRAIT_RETIRED = 1024,      // it has ended, and what follows from that is done
    TRAIT_COLLECTABLE = 2048,  // the ship takes it with a touch
    TRAIT_LASTING = 4096,      // the ship's death does not clear it away
};

typedef enum {
    FATE_ALIVE,
    FATE_KILLED,    // explodes and scores
    FATE_DESTROYED, // explodes
    FATE_GONE,      // just leaves
} fate;

typedef enum {
    FACING_TRAVEL,
    FACING_OWN, // `facing_turns`, as a script set it
} facing_kind;

typedef struct {
    uint32_t id;
    int kind; // which gives it its voice
    unsigned traits;
    fate fate;
    vec position, last_position, velocity;
    float radius;  // a circle, or
    vec half_size; // a box
    int health, max_health, points;
    int fade_ticks;   // still, harmless and out of reach until they run out
    int age_ticks;    // 1 in its first tick after that
    int hit_ticks;    // left of the glint after a hit
    int absent_ticks; // for which it has been beyond the field
    int32_t slowed;
    int target;         // its index in the last step's enemies, or -1
    ergo_colour colour; // of its explosion
    float spin_turns;   // gained by a wanderer
    int timer_ticks;    // its habit's own, like the next
    int phase;
    uint32_t leader_id;
    movement movement;
    gun gun;

    int script; // among the cast's, from 1; or 0
    int patron; // the script_role of whoever sent it, which may dismiss it too
    named look, death_effect, drop;
    int drop_count;
    named splinter; // that it breaks into
    int splinter_count;
    named label, note;    // texts that show beside it
    float scale, opacity; // of its look only
    facing_kind facing;
    float facing_turns;
} enemy;
