// Runs the game's scripts. The engine's interpreter does their arithmetic and their waiting, and
// comes back here for each command and reading, whose tag in the vocabulary (rules/words) says what
// to do. So this folder knows no word, and a word needs no entry here.
//
// An error in a script is kept in `game.fault`, after which none runs.
#pragma once

#include "rules/waters/waters.h"

// Who is running.
typedef struct {
    game *g; // NULL while a plan loads
    const ergo_book *book;
    cast_script *script;
    enemy *body; // NULL for the stage, the ship and an item
    vec *position;
    void *subject; // what a declaration's options describe, or NULL where they are not wanted
    struct plan_draft *draft; // while a plan loads
} performer;

// The tag of a command. Either may be NULL.
typedef struct {
    void (*play)(performer *who, const ergo_order *order);
    void (*load)(performer *who, const ergo_order *order);
} deed;

// The tag of a reading. A point has both parts, and anything else the first.
typedef struct sense {
    void (*get)(const performer *who, const struct sense *self, double value[2]);
    void (*set)(performer *who, const struct sense *self, double value);
} sense;

// Scripts (scripts.c). They are named by their place in the pool, from 1, and 0 is none.

script_call call_of(const ergo_value *value);
ergo_value call_value(const script_call *c);

// Returns 0 with no room. Its declaration's options have then described `subject`.
int cast_start(game *g, script_role role, const script_call *routine, vec position, void *subject);
void cast_stop(game *g, int *number); // with its belongings
void cast_tick(game *g, int number, void *subject);

// Returns whether it has a handler for that.
bool cast_react(game *g, int number, script_event event);

// Runs a declaration's options, and then perhaps a handler, with a script that is not kept.
void cast_describe(game *g, const script_call *routine, void *subject);
void cast_visit(game *g, const script_call *routine, script_event event, vec position);

ergo_actor_status cast_state(const game *g, int number);
void cast_fail(game *g, const ergo_order *order, const char *why);
void fault_keep(ergo_error *fault, const char *file, int line, const char *why); // the first only

static inline cast_script *script_at(game *g, int number) {
    return &g->cast.scripts[number - 1];
}

static inline int script_number(const performer *who) {
    return (int)(who->script - who->g->cast.scripts) + 1;
}

// A script that only passes through has no place in the pool, and so can own nothing.
static inline bool script_is_kept(const performer *who) {
    return who->script->role != ROLE_NONE;
}

static inline ergo_side script_side(const cast_script *s) {
    return s->patron == ROLE_SHIP ? ERGO_FRIENDLY : ERGO_HOSTILE;
}

// Enemies of the book (recruits.c).

// An enemy whose options have been read, and which can still be changed before it is made.
typedef struct {
    enemy model;
    boss_bill *bill; // for a boss
    named tail;      // of so many segments, each behind the last
    int tail_length;
} recruit;

// Returns false with no room. Otherwise recruit_enlist must follow, which returns NULL with none.
bool recruit_prepare(game *g, const script_call *routine, vec position, script_role patron,
                     recruit *r);
enemy *recruit_enlist(game *g, recruit *r, vec position);

// Both at once. Returns NULL with no room.
enemy *recruit_spawn(game *g, const script_call *routine, vec position, script_role patron);

// From a `gun` or a pattern of the book.
gun recruit_gun(game *g, const ergo_value *weapon);

void recruit_split(game *g, enemy *e); // if it has been killed, and has splinters
void recruits_drop(game *g, named kind, int count, vec position, script_role patron); // or items
void recruit_act(game *g, enemy *e);

// Each enemy that has ended in this tick has its last word, leaves its drops and loses its script.
void recruits_retire(game *g);
void recruits_dismiss(game *g, script_role patron, fate how);

// Belongings (belongings.c).

void belonging_add(performer *who, const belonging *b);
void belongings_follow(game *g);

// `kinds` has a bit for each belonging_kind. `pattern` is 0 for any.
void belongings_stop(game *g, int owner, unsigned kinds, int pattern);
void belongings_forget_emitter(game *g, int slot); // whose pattern has ended

// Items (items.c).

typedef struct {
    ergo_style style;
    ergo_colour colour;
    float scale;
    int points;
} item_kind;

void items_drop(game *g, named kind, int count, vec position);
void items_collect(game *g, const ergo_events *events);
