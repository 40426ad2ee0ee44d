// Horizon's campaign on the engine, in short scenes. test_long_campaigns plays all of it.
#include "game/match/voyages.h"

enum {
    FIRST_FIGHTING_TICK = 151,
    SHORT_HEALTH = 20000,
};

static const game_setup spout = {.seed = 1, .practice_stage = 1, .practice_phase = 1};
static const game_setup carapace = {.seed = 1, .practice_stage = 3, .practice_phase = 4};

static int points_for_a_short_spout(match *m, int stalled_ticks) {
    game *g = &m->game;
    voyage_again(m, spout);
    voyage_stalls(m, FIRST_FIGHTING_TICK + 1 + stalled_ticks);
    assert_int_equal(g->score.points, 0);
    g->enemies[0].health = SHORT_HEALTH;
    while (g->campaign.scene == SCENE_FIGHT)
        test_bot_plays(m, 1);
    assert_int_equal(g->campaign.captures, 1);
    return g->score.points;
}

static void the_bot_captures_a_phase_and_scores_less_if_it_stalls_first(void **state) {
    (void)state;
    match *m = voyage(spout);
    int attacking = points_for_a_short_spout(m, 100), stalling = points_for_a_short_spout(m, 300);
    print_message("%d points for attacking, and %d after stalling\n", attacking, stalling);
    assert_true(stalling < attacking);
}

static void a_still_ship_dies_even_if_it_shoots_and_shields_and_sooner_on_extreme(void **state) {
    (void)state;
    match *m = voyage(spout);
    int lasted[2];
    for (int i = 0; i < LENGTH_OF(lasted); i++) {
        game_setup setup = spout;
        setup.difficulty = i * (DIFFICULTIES - 1);
        voyage_again(m, setup);
        m->game.player.lives = 1;
        voyage_stands_still(m, 20 * 60);
        assert_int_equal(m->game.outcome, OUTCOME_LOST);
        lasted[i] = m->game.tick;
    }
    assert_true(lasted[1] < lasted[0]);
}

static void only_a_slung_river_gets_through_khepris_shell(void **state) {
    (void)state;
    match *m = voyage(carapace);
    game *g = &m->game;
    g->player.invulnerable_ticks = ERGO_MAX_TICKS;

    voyage_stands_still(m, FIRST_FIGHTING_TICK + 100);
    assert_int_equal(g->boss.health, g->boss.max_health);
    g->player.position = (vec){1000, 800}; // left of a river
    test_holds(m, controls_from((vec){0, 0}, 0, BUTTON_BOMB), 1);
    test_holds(m, (controls){0}, 150);
    print_message("one throw did %d\n", g->boss.max_health - g->boss.health);
    assert_true(g->boss.max_health - g->boss.health > 5000);
    assert_int_equal(g->player.bombs_used, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MATCH_TEST(the_bot_captures_a_phase_and_scores_less_if_it_stalls_first),
        MATCH_TEST(a_still_ship_dies_even_if_it_shoots_and_shields_and_sooner_on_extreme),
        MATCH_TEST(only_a_slung_river_gets_through_khepris_shell),
    };
    return RUN_GL_TESTS(tests);
}
