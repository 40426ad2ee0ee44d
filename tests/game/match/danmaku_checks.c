#include "game/match/danmaku_checks.h"

enum {
    PHASE_TICKS = 4000,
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

void danmaku_check_busiest_frame(match *m, int stage, int phase, int ticks) {
    const game *g = &m->game;
    legibility seen = phase_busiest_frame(m, stage, phase, ticks);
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
