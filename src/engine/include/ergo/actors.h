// Actors run a book's routines on the CPU, with the interpreter that runs patterns on the GPU, so
// they give the same results everywhere. An actor is plain data: a copy of it is a saved one.
//
// In an actor, `fire` and `start { }` become patterns of the book, which the host is asked to
// start.
#pragma once

#include "books.h"

ERGO_BEGIN

enum {
    ERGO_ACTOR_STEPS = 100000, // in one call; a script that needs more has an error
};

typedef struct {
    uint64_t opaque[160];
} ergo_actor;

// The values of a book's top-level `var`s, which all its actors share.
typedef struct {
    double numbers[ERGO_MAX_BOOK_VARIABLES];
} ergo_variables;

// One command, as a script gave it. It lasts until the hook returns.
typedef struct {
    const ergo_command *command;
    const ergo_value *values; // one for each of its options
    ergo_value block;         // a routine, if it has one; or a pattern, for `start`
    const char *file;
    int line;
} ergo_order;

// What an actor sees, and how it reaches the host. A hook may run other actors.
typedef struct {
    const ergo_book *book;
    ergo_variables *variables;
    uint64_t seed;
    double rank;
    ergo_vec2 field_size;
    ergo_vec2 target, target_velocity; // `player` and `player_velocity`
    uint32_t signals;                  // that it sees in this tick, as bits
    ergo_vec2 *position;               // of its body, which it reads and moves
    ergo_vec2 origin;  // what its `position` is measured from; the host carries a part along
    double age_offset; // is added to `age`, for a script that is run afresh for each frame

    void *context;
    // `fire ...` comes as the vocabulary's `fire`, whose block is a pattern that fires it once.
    void (*obey)(void *context, const ergo_order *order);
    void (*get)(void *context, const ergo_reading *reading, double value[2]);
    void (*set)(void *context, const ergo_reading *reading, const double value[2]);
    void (*raise)(void *context, int signal, bool for_all);
} ergo_scene;

// Gives the variables their first values.
void ergo_variables_start(ergo_variables *variables, const ergo_book *book, double rank);

// Its random numbers depend on `id` and the scene's seed. It first runs in its next tick.
void ergo_actor_start(ergo_actor *actor, const ergo_book *book, const ergo_value *routine,
                      uint64_t id);

// Runs a new actor only as far as its declaration's options. Its next tick goes on from there.
ergo_code ergo_actor_prepare(ergo_actor *actor, const ergo_scene *scene, ergo_error *error);

// One tick: its eases, its handlers, its script if that is due, and then the move of its body.
// It costs next to nothing while the script waits and the body is still.
ergo_code ergo_actor_tick(ergo_actor *actor, const ergo_scene *scene, ergo_error *error);

// Runs its handlers for one of the book's events, now. They cannot wait, and no time passes. From
// one of the actor's own hooks, they run at the end of the call that is under way.
ergo_code ergo_actor_react(ergo_actor *actor, const ergo_scene *scene, int event,
                           ergo_error *error);

typedef enum {
    ERGO_ACTOR_RUNNING,
    ERGO_ACTOR_ENDED,    // its script has; its handlers, eases and velocity go on
    ERGO_ACTOR_IDLE,     // and it has none of those, so it can be dropped
    ERGO_ACTOR_VANISHED, // its script said `vanish`
} ergo_actor_status;

ergo_actor_status ergo_actor_state(const ergo_actor *actor);

ERGO_END
