#include "game/match/phase_checks.h"

#include "rules/parts/parts.h"

enum {
    EXPLOSION_TICKS = 8
};

int phase_play_unseen(match *m, int stage, int phase, int ticks) {
    assert_ok(m->world, match_restart(m, &(game_setup){1, m->game.plan->difficulty_count - 1, stage,
                                                       .practice_phase = phase}));
    m->game.player.invulnerable_ticks = ERGO_MAX_TICKS;
    m->desc.options.no_effects = true;
    int most = 0, busiest = 0;
    for (int tick = 1; tick <= ticks && m->game.outcome == OUTCOME_PLAYING; tick++) {
        test_bot_plays(m, 1);
        busiest = m->bullets > most ? tick : busiest;
        most = m->bullets > most ? m->bullets : most;
    }
    m->desc.options.no_effects = false;
    return busiest;
}

legibility phase_busiest_frame(match *m, int stage, int phase, int ticks) {
    game *g = &m->game;
    phase_play_unseen(m, stage, phase, phase_play_unseen(m, stage, phase, ticks) - EXPLOSION_TICKS);
    show_effect(g, &(effect){EFFECT_PLAYER_DEATH, .position = g->player.position});
    show_effect(g, &(effect){EFFECT_EXPLOSION, vec_scale(g->field_size, 0.48f), .strength = 6});
    uint64_t settled = ergo_world_stats(m->world).fired;
    test_bot_plays(m, EXPLOSION_TICKS);
    return legibility_measure(m, lesser(1, 720 / g->field_size.y), settled);
}
