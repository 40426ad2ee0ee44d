// A plan is one game as its folder describes it: the compiled scripts, and what the manifest says.
// It never changes once loaded, so matches, menus and saved states can all share one. Its texts
// belong to its book.
#pragma once

#include "rules/figures.h"
#include "rules/named.h"
#include "rules/outbox.h"

#include <ergo/books.h>

#include <string.h>

#define PLAN_FILE "game.spell"

enum {
    GAME_NAME_BYTES = 64,
    DIFFICULTIES = 4,
    MAX_SHIPS = 8,
    MAX_MODES = 8,
    MAX_STAGES = 32,
    MAX_PHASES = 24, // of a stage's bosses together
};

typedef struct {
    const char *name; // for --ship and for files
    const char *title, *summary;
    int routine; // or -1 for the rule set's own ship
    named look;
    ergo_colour colour;
    player_rules rules;
    bool has_own_shot; // in place of its rule set's
} ship_plan;

typedef struct {
    const char *title;
    int routine;
    named backdrop, music;
    ergo_colour colour;
    int phase_count; // as practice counts them, through all its bosses
    const char *phase_names[MAX_PHASES];
    int phase_bosses[MAX_PHASES]; // as routines
} stage_plan;

// A way to play a game, with high scores of its own. A game that lists none has one, named "".
typedef struct {
    const char *name; // for --mode and for files
    const char *title, *summary;
    int stage_count;
    int stages[MAX_STAGES]; // among the plan's, in order of play
    int seconds;            // after which it ends; 0: no limit
    bool daily;             // its seed is the date
} mode_plan;

// What the bot plays behind the title menu.
typedef struct {
    int difficulty, practice_stage, practice_phase;
    float zoom; // in a wide frame; default 1
    float lean; // to the right, clear of the menu, as a share of the room that the frame has
} demo_plan;

typedef struct {
    char name[GAME_NAME_BYTES]; // its folder's
    ergo_book *book;
    const struct rule_set *rules;

    // How menus, help and sound present it. None of this affects play.
    const char *title, *summary;
    const char *focus, *bomb; // what those buttons do; the second is "" for a usual bomb
    named music, icon;
    named sounds[CUE_KINDS]; // in place of the built-in ones
    demo_plan demo;
    int bot_reaction_ticks; // for which the bot holds each choice of controls

    ergo_world_desc world; // the field, the margin and the capacities that affect play
    score_rules score;
    bool has_practice;
    bool lone_duel; // see rivers/lone_duel.c
    bool fair_fire; // enemies hold their fire where the player has no time to answer
    int difficulty_count, ship_count, mode_count, stage_count;
    const char *difficulties[DIFFICULTIES];
    ship_plan ships[MAX_SHIPS];
    mode_plan modes[MAX_MODES];
    stage_plan stages[MAX_STAGES];

    ergo_command *commands; // the book's vocabulary
    ergo_reading *readings;
    int command_count, reading_count;
} plan;

static inline bool plan_declares(const plan *p, int routine, const char *word) {
    return strcmp(p->commands[ergo_book_part(p->book, ERGO_ROUTINE, routine)->command].word,
                  word) == 0;
}

typedef struct {
    const char *name;
    const char *folder; // for messages
    ergo_file_reader *read;
    void *context;
} plan_source;

// Reads game.spell and all that it imports or starts. Returns NULL after listing up to `capacity`
// errors, and counting them in `count`.
plan *plan_load(const plan_source *source, ergo_error *errors, int capacity, int *count);
void plan_destroy(plan *p);
