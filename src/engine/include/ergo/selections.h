// Changing, counting and listing live bullets and lasers, on the GPU.
//
// A selection is a plain value that describes bullets. It is matched afresh each time it is used.
#pragma once

#include "inspect.h"
#include "patterns.h"
#include "regions.h"

ERGO_BEGIN

enum {
    ERGO_NO_TAG = -1, // for a tag of 0, where 0 would mean any, or no change
    ERGO_MAX_QUERIES = 16,
    ERGO_MAX_SPEED_FACTOR = 1000,
};

// A bullet must match every part that is not zero.
typedef struct {
    unsigned accept; // ERGO_ACCEPT_HOSTILE, _FRIENDLY and _PICKUPS; default: the first two
    int tag;
    ergo_style style;
    ergo_emitter emitter; // that fired it or its ancestors; it may have ended
    ergo_ids ids;         // with `first` set, a count of 0 is none; see ergo_spawned

    // An area that holds its centre, or that a laser's beam touches.
    ergo_vec2 position;
    float radius;        // a circle, or
    ergo_vec2 half_size; // a box
    bool outside;        // all the others instead
} ergo_selection;

// What is zero stays as it is.
typedef struct {
    bool cancel;
    bool to_pickups; // they keep their sprite and velocity; lasers are cancelled

    bool freeze;      // stops its motion, script and lifetime; it still hits
    float time_scale; // slows all those to this share, up to 1, which thaws
    int for_ticks;    // of either; default: until changed again

    float speed_factor;
    bool aim; // at `aim_at`, before any turn
    ergo_vec2 aim_at;
    float turn_turns;

    bool switch_side; // lasers keep theirs
    int tag;
    ergo_style style;
    ergo_colour colour;
    int damage;
    const ergo_combat *combat;

    // A running emitter. They become its bullets, and run its pattern's `bullet adopted`.
    ergo_emitter hand_to;
} ergo_change_desc;

// Acts at once, also on bullets spawned since the last step. A NULL selection is all but pickups.
// Only `hand_to` waits for the GPU.
ergo_code ergo_change(ergo_world *world, const ergo_selection *selection,
                      const ergo_change_desc *change);

// For ergo_step_desc. It is asked at the end of the tick.
typedef struct {
    ergo_selection selection;
    int list_capacity; // of all a step's queries, at most the world's `event_capacity`
} ergo_query;

typedef struct {
    int count;
    const ergo_bullet_state *bullets; // the oldest of them, as many as there is room for
    int listed;
} ergo_answer;

ERGO_END
