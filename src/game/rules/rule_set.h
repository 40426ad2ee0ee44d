// A rule set is a constant table of figures and functions, which the rest of the program reaches
// through a plan. Its functions are made from rules/parts, and only rules/tick and
// game.c call them, so none runs inside another. In order, a tick runs:
//
//   the player (`shoot`, `bomb`), `advance`, holes, enemies and their guns, the step;
//   hits on enemies, on holes (`hole_died`) and on the player (`player_died`),
//   `react`, and last the dead leave and the new join.
//
// Any function but `advance` may be NULL.
#pragma once

#include "rules/bot.h"

// A built-in style is changed. The mode's own must count up from ERGO_BUILT_IN_STYLES.
typedef struct {
    ergo_style style; // 0 ends a list
    ergo_style_desc desc;
} mode_style;

typedef struct rule_set {
    // The figures that a plan starts from.
    ergo_world_desc world;
    const mode_style *styles;
    player_rules player;
    score_rules score;
    bool has_rush; // of the player's own patterns

    // In place of the usual checks of practice, for a plan that is a `lone_duel`.
    const char *(*lone_duel_fault)(const plan *p, const game_setup *setup);

    void (*start)(game *g);
    void (*advance)(game *g);            // also after the game has been won or lost
    void (*shoot)(game *g);              // default: player_twin_shot
    void (*bomb)(game *g);               // default: player_blast
    void (*hole_died)(game *g, hole *h); // of shots
    void (*player_died)(game *g);        // hostile bullets have been cancelled
    void (*react)(game *g, const ergo_events *events);

    void (*bot_sense)(bot *b, const game *g);      // places sensors once the player has moved
    controls (*bot_choose)(bot *b, const game *g); // default: it stands still and fires
} rule_set;

extern const rule_set vertical_rules, twin_stick_rules, rivers_rules;
