// A mode is a table of figures and functions. In order, a tick runs:
//
//   the player (`shoot`, `bomb`), `advance`, holes, enemies (`steer`) and their guns, the step;
//   hits on enemies (`enemy_died`), on holes (`hole_died`) and on the player (`player_died`),
//   `react`, and last the dead leave and the new join.
//
// Any function but `advance` and the bot's may be NULL.
#pragma once

#include "rules/bot.h"
#include "rules/game.h"

typedef struct {
    vec start;
    float speed, focus_speed;
    float radius, graze_radius;
    float wall_margin;
    int lives, bombs;       // a new life has at least that many bombs if `restocks`
    int reload_ticks;       // between calls of `shoot`
    int grace_ticks;        // after a hit, in which a bomb saves the life
    int respawn_ticks;      // after a death
    int invulnerable_ticks; // after a respawn
    int bomb_ticks;         // invulnerable, and unable to bomb again
    bool restocks;
    bool aims; // otherwise it faces up
} player_rules;

typedef struct {
    int max_multiplier; // each kill adds 1 up to this; with 0 the mode sets the multiplier
    int chain_ticks;    // without a kill, after which it is 1 again
    int first_life;     // the score that gives a life, and again at each doubling; 0: none
    int graze_points;
    int bullet_points; // for each that an ERGO_SCORE region takes
} score_rules;

// A built-in style is changed. The mode's own must count up from ERGO_BUILT_IN_STYLES.
typedef struct {
    ergo_style style; // 0 ends a list
    ergo_style_desc desc;
} mode_style;

typedef struct {
    const char *name; // on the command line, and of its folder in assets/patterns
    // What a replay calls the game. The name stands for every figure, table and rule of the mode,
    // so a mode that is to play differently needs another, beside this one.
    const char *lasting_name;
    ergo_world_desc world; // the field, the margin and the capacities that affect play
    const mode_style *styles;
    const char *(*pattern_file)(int pattern); // in its folder, from 1; NULL past the last
    player_rules player;
    score_rules score;

    // As game_setup_fault. Without it, the mode has no practice and no boss rush.
    const char *(*setup_fault)(const game_setup *setup);

    void (*start)(game *g);
    void (*advance)(game *g); // also after the game has been won or lost
    void (*shoot)(game *g);   // default: player_twin_shot
    void (*bomb)(game *g);    // default: player_blast
    void (*steer)(game *g, enemy *e);
    void (*enemy_died)(game *g, enemy *e); // whatever its fate
    void (*hole_died)(game *g, hole *h);   // of shots
    void (*player_died)(game *g);          // hostile bullets have been cancelled
    void (*react)(game *g, const ergo_events *events);

    void (*bot_sense)(bot *b, const game *g); // places sensors once the player has moved
    controls (*bot_choose)(bot *b, const game *g);
} mode;

extern const mode arena_mode, danmaku_mode, horizon_mode;

const mode *mode_of(mode_id id);

static inline const mode *game_mode(const game *g) {
    return mode_of(g->setup.mode);
}
