// Danmaku: three vertical stages. rule_set.c steps the scenes of state.h, and leaves each to the
// file that plays it: waves.c, or duel.c for a boss. The weapons and the scoring run in every
// scene. This header is for those files, the mode's look and its tests.
#pragma once

#include "rules/danmaku/stages.h"
#include "rules/danmaku/state.h"
#include "rules/parts/parts.h"

enum {
    DANMAKU_WARNING_TICKS = 170,
    DANMAKU_CHARGE_TICKS = 100,
    DANMAKU_FALL_TICKS = 110,
    DANMAKU_WARP_TICKS = 220,
};

// `$rank`: 0 on the easiest difficulty and 1 on the hardest.
static inline float danmaku_rank(const game *g) {
    return (float)g->setup.difficulty / (DIFFICULTIES - 1);
}

static inline void danmaku_enter(game *g, danmaku_scene scene) {
    danmaku_of(g)->scene = scene;
    danmaku_of(g)->scene_ticks = 0;
}

// Waves (waves.c).

void danmaku_send_wave(game *g, const danmaku_wave *wave, int tick); // those due at this tick
void danmaku_hold_unfair_fire(game *g);

// Bosses (duel.c).

void danmaku_boss_arrive(game *g, int phase);
void danmaku_boss_advance(game *g);
void danmaku_boss_react(game *g);

// Silences a fighting boss, and starts its pattern afresh after that long.
void danmaku_boss_rearm(game *g, int ticks);

// The ship's weapons (weapons.c).

vec danmaku_pod_offset(float focus, float side); // from the ship; `side` is -1 or 1
void danmaku_ease_focus(game *g);
void danmaku_shoot(game *g);
void danmaku_bomb(game *g);

// Scoring (scoring.c).

// A widening circle that turns hostile bullets into score.
void danmaku_harvest(game *g, vec centre, float reach);
void danmaku_score_tick(game *g, const ergo_events *events);
void danmaku_score_death(game *g);

// The bot (bot.c).

void danmaku_bot_sense(bot *b, const game *g);
controls danmaku_bot_choose(bot *b, const game *g);
