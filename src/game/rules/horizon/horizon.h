// Horizon: one boss, whose rivers of bullets are bent by black holes. fight.c plays the plans of
// phases.h, and pours a row of each river in every tick. The lance, the star and the shield make
// the ship move through them. This header is for those files, the mode's look and its tests.
#pragma once

#include "rules/horizon/flow.h"
#include "rules/horizon/state.h"
#include "rules/parts/parts.h"

enum {
    BOSS_RADIUS = 72,
    PRELUDE_TICKS = 150,
    FINALE_TICKS = 150, // until the boss bursts
    SHIELD_RADIUS = 36,
    ERGOSPHERE_DEPTH = 130, // beyond a hole's edge, within which it recharges the shield
    MAX_POWER = 5,
    SHOT_SPEED = 20,
    SHOT_TICKS = 34,
    LANCE_WARNING_TICKS = 60,
    LANCE_JET_TICKS = 36,
    LANCE_WIDTH = 34,  // at the boss
    LANCE_APEX = 2400, // how far behind that its edges would meet
    STAR_RADIUS = 46,  // within which the ship takes it
    STAR_TICKS = 480,
    STARS_FOR_A_BOMB = 5,
};

static inline const phase_plan *horizon_plan(const game *g) {
    return &horizon_phases[g->boss.phase];
}

// The boss is the only enemy. It is gone at the end of the finale.
static inline vec horizon_boss_position(const game *g) {
    return g->enemies[0].position;
}

// Since the rivers started; negative while they are dry.
static inline int horizon_flood_ticks(const game *g) {
    return horizon_of(g)->clock - horizon_of(g)->flood_tick;
}

static inline bool horizon_flowing(const game *g) {
    return horizon_of(g)->act == ACT_FIGHT && horizon_flood_ticks(g) >= 0;
}

// The phases (fight.c).

void fight_start(game *g);
void fight_advance(game *g);
void fight_react(game *g);
void fight_hold_rivers(game *g, int ticks);

// From a point to the edge of the nearest hole or of the boss.
float fight_clearance(const game *g, vec point);

// The shield, and the power that it gathers for the guns (shield.c).

void shield_advance(game *g);
void shield_react(game *g, const ergo_events *events);
void shield_refill(game *g, float energy);
const hole *shield_charger(const game *g); // the hole whose ergosphere holds the ship, or NULL

// The boss's aimed jet (lance.c).

void lance_rest(game *g);
void lance_advance(game *g);

// Prizes that lure the ship across the rivers (star.c).

void star_advance(game *g);

// The bot (bot.c).

void horizon_bot_sense(bot *b, const game *g);
controls horizon_bot_choose(bot *b, const game *g);
