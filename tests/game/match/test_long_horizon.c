// The whole of Horizon, and each of its phases at its densest.
#include "game/match/legibility.h"
#include "game/match/rivers.h"

enum {
    FIGHT_LIMIT_TICKS = 10 * 60 * 60,
    FULL_TICKS = 720, // the longest life of any river's bullets
};

static match *whole_fight(int difficulty) {
    return test_match("classic-horizon", (game_setup){.seed = 1, .difficulty = difficulty},
                      (match_options){.no_drawing = true});
}

static void the_bot_beats_every_phase_with_20000_bullets_alive(void **state) {
    (void)state;
    match *m = whole_fight(0);
    const game *g = &m->game;
    int beaten = 0;
    while (g->outcome == OUTCOME_PLAYING && g->tick < FIGHT_LIMIT_TICKS) {
        bool fighting = waters_flowing(g);
        test_bot_plays(m, 1);
        assert_true(m->bullets <= 100000);
        if (fighting && g->boss.health == 0) {
            beaten++;
            rivers_check_bounds(m);
        }
    }
    print_message("%d ticks, %d points, %d deaths, %d bombs\n", g->tick, g->score.points,
                  g->player.deaths, g->player.bombs_used);
    assert_int_equal(g->outcome, OUTCOME_WON);
    assert_int_equal(beaten, HORIZON_PHASES);
}

static void a_ship_that_stands_still_loses_even_if_it_shoots_and_shields(void **state) {
    (void)state;
    const unsigned buttons[] = {0, BUTTON_FIRE | BUTTON_FOCUS};
    for (int i = 0; i < LENGTH_OF(buttons); i++) {
        match *m = whole_fight(0);
        test_holds(m, controls_from((vec){0, 0}, 0.75f, buttons[i]), FIGHT_LIMIT_TICKS);
        print_message("ended at tick %d, in %s\n", m->game.tick, m->game.boss.phase_name);
        assert_int_equal(m->game.outcome, OUTCOME_LOST);
    }
}

static void each_phase_at_its_densest_keeps_its_bounds_and_is_legible_and_safe(void **state) {
    (void)state;
    for (int phase = 1; phase <= HORIZON_PHASES; phase++) {
        match *m = rivers_after(phase, DIFFICULTIES - 1, FULL_TICKS, true);
        rivers_check_bounds(m);
        rivers_check_contrast(m);
        double flashing = legibility_flashing_share(m, 90);
        rivers_check_bounds(m);
        m->game.enemies[0].health = 0;
        double collapsing = legibility_flashing_share(m, 90);
        print_message("%.1f%% flashed in the fight, and %.1f%% in its collapse\n", 100 * flashing,
                      100 * collapsing);
        assert_true(flashing < 0.2 && collapsing < 0.2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MATCH_TEST(the_bot_beats_every_phase_with_20000_bullets_alive),
        MATCH_TEST(a_ship_that_stands_still_loses_even_if_it_shoots_and_shields),
        MATCH_TEST(each_phase_at_its_densest_keeps_its_bounds_and_is_legible_and_safe),
    };
    return RUN_GL_TESTS(tests);
}
