// The course of a game, which every rule set shares: stages in their order (stages.c), the waves
// that a stage sends (waves.c), and the one machine that plays a boss (duel.c).
#pragma once

#include "rules/cast/cast.h"

enum {
    WARNING_TICKS = 170,
    CHARGE_TICKS = 100,
    FALL_TICKS = 110,
    WARP_TICKS = 220,
};

static inline void campaign_enter(game *g, stage_scene scene, int length) {
    g->campaign.scene = scene;
    g->campaign.scene_length = length;
    g->campaign.scene_ticks = 0;
}

static inline bool campaign_has_boss(const game *g) {
    return g->campaign.scene != SCENE_WAVES && g->campaign.scene != SCENE_WARP;
}

static inline bool campaign_is_rush(const game *g) {
    return g->setup.foreign_count > 0;
}

static inline const stage_plan *campaign_stage(const game *g) {
    return &g->plan->stages[g->campaign.stage];
}

void campaign_start(game *g);
void campaign_advance(game *g); // also after the game has been won or lost

// Returns false with no room.
bool waves_add(game *g, const stage_wave *w);
void waves_advance(game *g);

// Nothing fires from where the player has no time to answer: near the ship, or low in the field.
void waves_hold_unfair_fire(game *g);

// `phase` is the boss's own, from 0.
void duel_begin(game *g, const script_call *routine, int phase);
void duel_begin_rush(game *g);
void duel_advance(game *g);
void duel_react(game *g);

// Silences a phase's `pattern`, and starts it afresh after that long.
void duel_rearm(game *g, int ticks);
