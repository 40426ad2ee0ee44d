// Short ways to reach the parts of Danmaku with no engine.
#pragma once

#include "game/rules/dry_run.h"
#include "rules/vertical/vertical.h"

static inline game *dry_danmaku(int difficulty, int stage, int phase) {
    return dry_start("classic-danmaku",
                     (game_setup){1, difficulty, stage, .practice_phase = phase});
}

// The ship stays out of harm's way meanwhile.
static inline void dry_reach(game *g, stage_scene scene) {
    for (int tick = 0; g->campaign.scene != scene; tick++) {
        assert_true(tick < 10000);
        g->player.invulnerable_ticks = 2;
        dry_wait(g, 1);
    }
    g->player.invulnerable_ticks = 0;
}

// At the start of a phase's fight, with a whole game's lives.
static inline game *dry_first_fight(int difficulty) {
    game *g = dry_danmaku(difficulty, 0, 0);
    dry_reach(g, SCENE_FIGHT);
    return g;
}

static inline void dry_break_phase(game *g) {
    dry_shoot(g, g->boss.enemy_id, g->boss.health);
}

static inline void dry_press(game *g, uint8_t buttons) {
    dry_tick(g, (controls){.buttons = buttons}, NULL);
}

static inline bool dry_harvests(const game *g) {
    const command *c = dry_command(g, COMMAND_REGION_START);
    return c && c->region.effect == ERGO_SCORE;
}
