// The whole state of a game, as one plain struct that points only to its plan: copying it saves the
// game, and copying it back rewinds. Things refer to each other by id, and to the engine's emitters
// and regions by slot. The ship, enemies, holes, a boss, the score and what the HUD shows are
// common to all modes, so that hashing, drawing and sound are written once; each mode keeps the
// rest in `mode_state`. Bullets are not here: they live in the engine.
#pragma once

#include "rules/campaign.h"
#include "rules/enemy.h"
#include "rules/outbox.h"
#include "rules/plan.h"
#include "rules/waters.h"

typedef int32_t flag;

enum {
    NAME_BYTES = 40,
    MAX_SCORE = 999999999,
    MAX_MULTIPLIER = 9999,
    MAX_POPUPS = 32,
    POPUP_TICKS = 50,
    MODE_STATE_BYTES = 256,
};

// With a plan and the controls of each tick, this decides a whole game.
typedef struct {
    uint32_t seed;
    int difficulty;                     // from 0, the easiest
    int practice_stage, practice_phase; // from 1; stage 0 is a whole game, phase 0 a whole stage
    int foreign_count;                  // of the player's own patterns, for a boss rush
    int ship, mode;                     // among the plan's
} game_setup;

typedef enum {
    OUTCOME_PLAYING,
    OUTCOME_LOST,
    OUTCOME_WON,
} outcome;

typedef enum {
    PLAYER_ALIVE,
    PLAYER_HURT, // a bomb can still save it
    PLAYER_DEAD,
} player_status;

typedef struct {
    vec position, last_position;
    vec velocity; // that the player asked for
    vec carried;  // its last move, also a leap, which is that of its parts
    vec drift;    // from a bounce or a blast; it dies away
    float aim_turns, heading_turns;
    player_status status;
    int status_ticks; // left while hurt or dead
    int invulnerable_ticks, reload_ticks, bomb_ticks;
    int lives, bombs;
    unsigned buttons, pressed; // held, and newly so
    unsigned waiting_buttons;  // pressed during a hit-stop
    flag slowed, teleported;
    int grazes, deaths, bombs_used;
    float focus; // eases from 0 to 1 while that button is held
    float power; // which only scripts give a meaning
} player;

typedef struct {
    uint32_t id;
    vec position, last_position;
    float radius;
    float bullet_pull; // as in ergo_hole
    float body_pull;   // on the player and enemies, at its centre
    float glow;        // multiplies its particles
    ergo_colour colour;
    int health;     // with none from the start, shots cannot hit it
    int fade_ticks; // harmless, and without pull on bodies, until they run out
    int age_ticks;
    int meals;     // enemies that it has swallowed
    int swallowed; // bullets, in the last step
    int target;    // its index in the last step's enemies, or -1
    flag gone;
    flag wild;       // no script owns it
    flag harmless;   // to the ship, which it does not pull either
    track_path path; // if it has any reach
    int shelter;     // the region in which it stops the ship's shots, or 0
} hole;

typedef struct {
    flag stands;
    ergo_wall_desc shape;
    vec last_position;
    float turns; // its own, without those of the body that it follows
    ergo_colour colour;
} field_wall;

// What the HUD shows of a boss. While `enemy_id` names a living enemy, `health` follows that one's.
typedef struct {
    flag active;
    char name[NAME_BYTES], phase_name[NAME_BYTES];
    int pattern; // a foreign one lends its file's name to a phase that has none
    uint32_t enemy_id;
    int phase, phase_count; // from 0
    int health, max_health;
    int ticks_left; // counts down; a phase that starts with 0 is untimed
    int bonus;      // for a capture; a bomb or a death makes it 0
} boss;

typedef struct {
    int points, multiplier;
    int chain_ticks; // until the multiplier falls
    int next_life;   // at this score
    int kills;
} score;

typedef enum {
    CAUSE_NONE,
    CAUSE_BULLET,
    CAUSE_ENEMY,
    CAUSE_HOLE,
    CAUSE_REGION,
} cause;

// What last hit the player, as it was then.
typedef struct {
    cause cause;
    vec position, velocity;
    ergo_style style; // of a bullet
    ergo_colour colour;
    float radius; // of a hole
    enemy enemy;
    int ticks_left; // on show; it stays once the game is lost
} killer;

typedef struct {
    char title[NAME_BYTES], subtitle[NAME_BYTES];
    int age_ticks, life_ticks;
} banner;

typedef struct {
    vec position;
    int points;
    ergo_colour colour;
    int ticks_left;
} popup;

// A bar on the HUD for a game's own use, such as a shield's charge. It shows once it has a label.
typedef struct {
    char label[NAME_BYTES];
    float share;
} gauge;

typedef struct {
    const plan *plan;
    game_setup setup;
    vec field_size;
    player_rules player_rules;
    score_rules score_rules;

    int tick; // from 1, not counting hit-stops
    outcome outcome;
    int ended_ticks; // since the outcome
    uint32_t draws, last_id;

    // The furthest point that this game has reached, counted as game_setup counts for practice.
    // Both stay 0 unless the game has stages to unlock.
    int reached_stage, reached_phase;

    int ticks_left;   // of a mode with a time limit
    ergo_error fault; // of a script. The game cannot go on

    campaign campaign;
    player player;
    score score;
    boss boss;
    hole holes[MAX_HOLES];
    int hole_count;
    flag emitter_in_use[EMITTER_SLOTS];
    int region_ticks[REGION_SLOTS];   // left to run: 0 is free, and -1 lasts until stopped
    int region_bullets[REGION_SLOTS]; // affected in the last step; slot 1 is at index 0

    waters waters;
    field_wall walls[WALL_SLOTS];
    int wall_extent; // none stands beyond it

    named backdrop, music;
    ergo_colour colour; // of the stage
    int stop_ticks;     // of a hit-stop
    float shake;        // pixels
    killer killer;
    banner banner;
    gauge gauge;
    char place[NAME_BYTES]; // for the HUD, such as "WAVE 3"
    popup popups[MAX_POPUPS];
    int next_popup;

    _Alignas(8) unsigned char mode_state[MODE_STATE_BYTES]; // see MODE_STATE

    int enemy_count;   // in order of birth, and so of id
    int joining_count; // made in this tick; they follow the others
    enemy enemies[MAX_ENEMIES];

    cast cast;
    outbox out;
} game;

// A mode's own part of the state, as a pointer to `type` that is const if `g` is. It starts as
// zeroes. Only the mode knows the type, so nothing else can come to depend on it.
#define MODE_STATE(type, g)                                                                        \
    _Generic((g), const game *: (const type *)(const void *)(g)->mode_state,                       \
             game *: (type *)(void *)(g)->mode_state)
