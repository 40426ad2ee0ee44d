// An actor is a book's routine at work on the CPU (ergo/actors.h). It needs no GL.
//
// It is the script of an emitter with one thread, and a clock of its own. The interpreter works in
// fixed point and the host in floats, so the actor keeps its own position beside the host's as it
// last saw or wrote that. Where the two still agree it goes on from its own, and no rounding adds
// up; along an axis that it does not change, the host's is never written.
#pragma once

#include "language/book/book.h"
#include "scripts/interpreter.h"

#include <ergo/actors.h>

enum {
    ACTOR_EASES = 6, // of readings and variables
};

enum {
    ACTOR_OPENING = 1, // it has not yet given its options
    ACTOR_BUSY = 2,    // it has a velocity or such eases, and so cannot skip a tick
    ACTOR_IN_CALL = 4,
    ACTOR_FINISHED = 8, // its script, if it has handlers
    ACTOR_PLACED = 16,
};

typedef struct {
    book_target target;
    uint last_tick, timing; // as in an ease of the body
    double goal[2], change[2];
} actor_ease;

typedef struct {
    ivec2 position; // from its origin
    ergo_vec2 seen, origin;
    bool is_hosts[2]; // along each axis, `seen` is the exact one
} actor_place;

typedef struct {
    uint now; // the tick that it runs next
    uint flags;
    cpu_script script; // its head is all that a waiting actor touches
    uint events, pending_events;
    uint64_t id;
    bullet_course heading;
    actor_place place;
    int ease_count;
    actor_ease eases[ACTOR_EASES];
} actor_state;

static inline bool actor_is_asleep(const actor_state *a, uint signals) {
    return a->script.head.clock > a->now && signals == 0 && !has(a->flags, ACTOR_BUSY) &&
           !has(a->script.head.flags, SCRIPT_AT_WORK | SCRIPT_RESTLESS | SCRIPT_ALERTED);
}

// `routine` may also be the count of them, for the one that gives the variables their values.
void actor_start(actor_state *a, const ergo_book *book, int routine, const double *arguments,
                 int count, uint64_t id);
ergo_code actor_prepare(actor_state *a, const ergo_scene *scene, ergo_error *error);
ergo_code actor_tick(actor_state *a, const ergo_scene *scene, ergo_error *error);
ergo_code actor_react(actor_state *a, const ergo_scene *scene, int event, ergo_error *error);
ergo_actor_status actor_status(const actor_state *a);
