// The course of a game, which every rule set shares: stages in their order (stages.c), the waves
// and swarms that a stage sends, and the one machine that plays a boss (duel.c).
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

// Swarms (swarm.c, places.c, wild_holes.c).

void swarm_send(game *g, const swarm_group *group, int count);
void swarm_run(game *g, int waves); // 0 for no end
void swarm_advance(game *g);
void swarm_restart_wave(game *g);

// Each tick, each kind that trickles in does so with a chance of one in this.
float swarm_trickle_odds(const game *g);

// A length that is meant for a field 1,080 high.
float swarm_scaled(const game *g, float length);
bool swarm_is_safe(const game *g, vec point);

// Somewhere at a safe distance from the player, and `margin` from the edges.
vec swarm_safe_point(game *g, float margin);

void wild_holes_advance(game *g);
void wild_holes_close(game *g);
void wild_hole_died(game *g, hole *h);

// `phase` is the boss's own, from 0.
void duel_begin(game *g, const script_call *routine, int phase);
void duel_begin_rush(game *g);
void duel_advance(game *g);
void duel_react(game *g);
void duel_judge(game *g, const enemy *body); // once a phase is over (verdict.c)

// The steps of those that a rule set's own ceremony can share. The first returns NULL if there is
// no boss to fight, and the last unless a fight has just been decided.
enemy *duel_enlist(game *g, const script_call *routine, int phase, float entrance_y);
void duel_charge(game *g, enemy *body);
enemy *duel_ended_phase(game *g);

static inline int duel_haste_points(const game *g) {
    return g->campaign.bill.second_points * (g->boss.ticks_left / ERGO_TICKS_PER_SECOND);
}

// Silences a phase's `pattern`, and starts it afresh after that long.
void duel_rearm(game *g, int ticks);
