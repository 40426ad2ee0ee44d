#include "game/match/danmaku_checks.h"

enum {
    PHASE_TICKS = 4000,
    EXPLOSION_TICKS = 8,
};

match *danmaku_easy_match(void) {
    return test_match("classic-danmaku", (game_setup){.seed = 1},
                      (match_options){.no_drawing = true, .no_effects = true});
}

void danmaku_try_phase(match *m, int stage, int phase) {
    const game *g = &m->game;
    const game_setup setup = {1, 0, stage, .practice_phase = phase};
    assert_ok(m->world, match_restart(m, &setup));
    test_bot_plays(m, PHASE_TICKS);
    print_message("%d:%d %s: the bot ends at tick %d\n", stage, phase, g->boss.phase_name, g->tick);
    assert_int_equal(g->outcome, OUTCOME_WON);
    assert_int_equal(g->campaign.captures, 1);
    assert_int_equal(g->player.bombs_used + g->player.deaths, 0);

    assert_ok(m->world, match_restart(m, &setup));
    test_holds(m, (controls){.buttons = BUTTON_FIRE | BUTTON_FOCUS}, PHASE_TICKS);
    assert_int_equal(g->outcome, OUTCOME_LOST);
    assert_int_equal(g->killer.cause, CAUSE_BULLET);
}

match *danmaku_hardest_match(void) {
    return test_match("classic-danmaku", (game_setup){0}, (match_options){.particles = 1});
}

int danmaku_play_unseen(match *m, int stage, int phase, int ticks) {
    assert_ok(m->world, match_restart(m, &(game_setup){1, 3, stage, .practice_phase = phase}));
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

void danmaku_check_busiest_frame(match *m, int stage, int phase, int ticks) {
    game *g = &m->game;
    danmaku_play_unseen(m, stage, phase,
                        danmaku_play_unseen(m, stage, phase, ticks) - EXPLOSION_TICKS);
    show_effect(g, &(effect){EFFECT_PLAYER_DEATH, .position = g->player.position});
    show_effect(g, &(effect){EFFECT_EXPLOSION, {240, 300}, .strength = 6});
    test_bot_plays(m, EXPLOSION_TICKS);
    legibility seen = legibility_measure(m, 1);
    print_message("%s: %d of %d bullets, worst %.1f:1; ship %.1f:1\n", g->boss.phase_name,
                  seen.bullets, m->bullets, seen.worst_contrast, seen.ship_contrast);
    assert_true(seen.bullets > 150);
    assert_true(seen.worst_contrast >= 3);
    assert_true(seen.ship_contrast >= 3);
}

void danmaku_check_flashing(match *m, int ticks) {
    double share = legibility_flashing_share(m, ticks);
    print_message("%s: %.1f%% flashed\n", m->game.boss.phase_name, 100 * share);
    assert_true(share < 0.2);
}
