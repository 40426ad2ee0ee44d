// What the rules ask of the outside: commands for the engine, effects, sound cues and the targets
// of the next step. Whoever runs the game empties it; the rules never read it back.
#pragma once

#include "rules/named.h"
#include "rules/vector.h"

#include <ergo/effects.h>
#include <ergo/patterns.h>
#include <ergo/step.h>

enum {
    MAX_ENEMIES = 2560,
    MAX_HOLES = ERGO_MAX_HOLES,
    MAX_COMMANDS = 3072,
    MAX_EFFECTS = 192,
    MAX_CUES = 48,
    EMITTER_SLOTS = 512,
    WALL_SLOTS = 128,
    REGION_SLOTS = ERGO_MAX_REGIONS,
    // Patterns count from 1 along the book's, and from here along the player's own files.
    FIRST_FOREIGN_PATTERN = ERGO_MAX_PATTERNS + 1,
    MAX_FOREIGN_PATTERNS = 768,
};

// As ergo_emitter_desc.
typedef struct {
    int pattern;
    vec position;
    float rank;
    double parameters[ERGO_MAX_PARAMETERS];
    int parameter_count;
    ergo_style style;
    ergo_colour colour;
    int tag;
    ergo_side side;
    bool loop;
    int loop_pause_ticks;
    ergo_combat combat;
} emitter_order;

// As the arguments of ergo_change.
typedef struct {
    ergo_selection selection;
    ergo_change_desc change;
} bullets_order;

typedef enum {
    COMMAND_VOLLEY,
    COMMAND_EMITTER_START, // with no slot, it plays to its end unattended
    COMMAND_EMITTER_MOVE,
    COMMAND_EMITTER_PAUSE,
    COMMAND_EMITTER_STOP,
    COMMAND_REGION_START,
    COMMAND_REGION_MOVE,
    COMMAND_REGION_STOP,
    COMMAND_CANCEL_SIDE,
    COMMAND_SIGNAL, // with no slot, to all
    COMMAND_BULLETS,
    COMMAND_WALL_SET,
    COMMAND_WALL_STOP,
} command_kind;

typedef struct {
    command_kind kind;
    int slot; // of an emitter, a region or a wall, from 1
    union {
        ergo_volley volley;
        emitter_order emitter;
        ergo_region_desc region;
        vec position;
        bool paused;
        ergo_side side;
        int signal; // among the book's
        bullets_order bullets;
        ergo_wall_desc wall;
    };
} command;

// Counts are those of density 1: the player's settings multiply them outside the rules.
typedef enum {
    EFFECT_EXPLOSION, // of an enemy, in hues near `colour`; `strength` multiplies its count
    EFFECT_PLAYER_DEATH,
    EFFECT_HOLE_HIT,
    EFFECT_RING,    // a shock wave of `colour` that coasts out to about `radius`
    EFFECT_EXHAUST, // behind `velocity`
    EFFECT_RIPPLE,  // as ergo_ripple
    EFFECT_BURST,   // `burst`, and no other field
    EFFECT_NAMED,   // `name`, tinted by `colour`, scaled by `strength` and turned by `turns`
} effect_kind;

typedef struct {
    effect_kind kind;
    vec position, velocity;
    ergo_colour colour;
    float radius, strength;
    ergo_burst_desc burst;
    named name;
    float turns;
} effect;

typedef enum {
    CUE_SHOT,
    CUE_HOSTILE_SHOT,
    CUE_HIT, // on something that survives it
    CUE_KILL,
    CUE_SPAWN, // the variant is the enemy's kind
    CUE_GRAZE,
    CUE_COLLECT, // bullets turned into score
    CUE_BOMB,
    CUE_SHIELD,
    CUE_HURT, // the grace for a bomb begins
    CUE_DEATH,
    CUE_RESPAWN,
    CUE_EXTRA, // a life or a bomb
    CUE_HOLE_SPAWN,
    CUE_HOLE_HIT,
    CUE_HOLE_FEED,
    CUE_HOLE_BURST,
    CUE_WARNING, // a wave, a boss or a phase begins
    CUE_TIMER,   // each of a phase's last seconds
    CUE_CAPTURE,
    CUE_BOSS_DEATH,
    CUE_GAME_OVER,
    CUE_VICTORY,
    CUE_NAMED, // by a script: see variant_of_sound
    CUE_KINDS,
} cue_kind;

// A tick has one cue for each kind and variant, at the first one's position.
typedef struct {
    cue_kind kind;
    int variant;
    vec position;
    int count;
} cue;

typedef struct {
    command commands[MAX_COMMANDS];
    effect effects[MAX_EFFECTS];
    cue cues[MAX_CUES];
    int command_count, effect_count, cue_count;
    int commands_dropped, effects_dropped; // since the game began

    ergo_player player;
    ergo_enemy targets[MAX_ENEMIES + MAX_HOLES];
    ergo_hole holes[MAX_HOLES]; // in the order of the game's
    int target_count, hole_count;
} outbox;
