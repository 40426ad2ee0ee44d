// The running scripts, as plain data. Each enemy with something to do has one, and so have the
// ship, the stage and a boss's phase. What a script starts is a *belonging*: it follows the body of
// that script, and ends with the script. rules/cast runs them.
#pragma once

#include "rules/waters.h"

#include <ergo/actors.h>

enum {
    MAX_SCRIPTS = MAX_ENEMIES + 4,
    MAX_BELONGINGS = EMITTER_SLOTS + REGION_SLOTS + WALL_SLOTS + MAX_HOLES + MAX_RIVERS +
                     MAX_RIDERS + MAX_LANCES,
};

// In the order of SCRIPT_EVENTS.
typedef enum {
    EVENT_DEATH,
    EVENT_HIT,
    EVENT_SHOT,
    EVENT_BOMB,
    EVENT_COLLECT,
} script_event;

#define SCRIPT_EVENTS "death hit shot bomb collect"

// A routine or a pattern of the book, with its arguments.
typedef struct {
    named what;
    int argument_count;
    double arguments[ERGO_MAX_PARAMETERS];
} script_call;

// Signals are seen in the tick after they are raised, so the order of scripts never matters.
typedef struct {
    int tick; // of the latest
    uint32_t latest, earlier;
} signal_box;

typedef enum {
    ROLE_NONE, // its place in the pool is free
    ROLE_ENEMY,
    ROLE_PHASE,
    ROLE_STAGE,
    ROLE_SHIP,
} script_role;

typedef struct {
    script_role role;
    script_role patron; // the first of those that spawned it which is no enemy
    uint32_t body_id;   // of its enemy
    uint32_t events;    // that it handles, as bits
    int belonging_count;
    signal_box signals; // a phase has its boss's
    ergo_actor actor;
} cast_script;

typedef enum {
    BELONGING_EMITTER,
    BELONGING_REGION,
    BELONGING_WALL,
    BELONGING_HOLE,
    BELONGING_RIVER,
    BELONGING_TRACK,
    BELONGING_LANCE,
} belonging_kind;

typedef struct {
    belonging_kind kind;
    int owner;     // among the scripts, from 1
    uint32_t slot; // or a hole's id
    int pattern;
    vec offset;   // from the body
    vec position; // where it was last put
    int32_t fixed, paused;
} belonging;

typedef struct {
    ergo_variables variables;
    signal_box signals;     // for all
    uint32_t started;       // scripts so far, which seeds the next one's random numbers
    int orders;             // given in this tick
    int head_count;         // of enemies, as scripts read it
    int ship, stage, phase; // their scripts, from 1
    int belonging_count, first_free;
    belonging belongings[MAX_BELONGINGS];
    cast_script scripts[MAX_SCRIPTS];
} cast;
