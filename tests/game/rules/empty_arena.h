// An Arena that holds only what the test puts in it.
#pragma once

#include "game/rules/arena_kinds.h"
#include "game/rules/dry_run.h"

static const double TURN_RADIANS = 6.283185307179586;

// The player is in the middle, at (960, 540).
static inline game *empty_arena(void) {
    game *g = dry_start("classic-arena", (game_setup){.seed = 1, .difficulty = 1});
    dry_isolate(g);
    return g;
}

// It has faded in. The pointer lasts while no older enemy leaves.
static inline enemy *place(game *g, arena_kind kind, float x, float y) {
    enemy *e = arena_spawn(g, kind, (vec){x, y});
    dry_admit(g);
    return e;
}

static inline void make_invulnerable(game *g) {
    g->player.invulnerable_ticks = ERGO_MAX_TICKS;
}

static inline void hold(game *g, vec move, float aim_turns, unsigned buttons, int ticks) {
    for (int i = 0; i < ticks; i++)
        dry_tick(g, controls_from(move, aim_turns, buttons), NULL);
}

static inline int count_kind(const game *g, arena_kind kind) {
    int count = 0;
    for (int i = 0; i < g->enemy_count; i++)
        count += g->enemies[i].kind == (int)kind;
    return count;
}
