// Whole campaigns of the built-in games, played by their bots. An argument names one game, and a
// second one test.
#include "game/match/matches.h"

enum {
    MOST_TICKS = 45 * 60 * ERGO_TICKS_PER_SECOND,
};

static const char *name;

static match *campaign_of(int difficulty) {
    return test_match(name, (game_setup){.seed = 1, .difficulty = difficulty},
                      (match_options){.no_drawing = true, .no_effects = true});
}

static void report(const char *who, const game *g) {
    print_message("%s on %s, %s: %d points in %.1f minutes, stage %d; %d deaths and %d bombs\n",
                  name, g->plan->difficulties[g->setup.difficulty], who, g->score.points,
                  g->tick / 3600.0, g->campaign.step + 1, g->player.deaths, g->player.bombs_used);
}

// The staller dodges as well, never runs out of lives, and has a quarter longer.
static void the_bot_wins_on_easy_and_beats_one_that_stalls(void **state) {
    (void)state;
    match *m = campaign_of(0);
    test_bot_plays(m, MOST_TICKS);
    report("the bot", &m->game);
    assert_int_equal(m->game.outcome, OUTCOME_WON);
    assert_int_equal(ergo_world_stats(m->world).dropped, 0);
    int points = m->game.score.points, ticks = m->game.tick;

    m = campaign_of(0);
    while (m->game.tick < ticks * 5 / 4 && m->game.outcome == OUTCOME_PLAYING) {
        m->game.player.reload_ticks = 2;
        m->game.player.lives = 2;
        m->game.player.bombs = 0;
        test_bot_plays(m, 1);
    }
    report("a staller", &m->game);
    assert_true(m->game.score.points < points);
}

static void a_still_ship_loses(void **state) {
    (void)state;
    match *m = campaign_of(0);
    test_holds(m, controls_from((vec){0, 0}, 0.75f, BUTTON_FIRE), MOST_TICKS);
    report("a still ship", &m->game);
    assert_int_equal(m->game.outcome, OUTCOME_LOST);
}

// It gets a life back for each that it loses, so that every game is whole, and has no bombs, with
// which it would answer nearly every hit.
static void deaths_rise_with_each_difficulty(void **state) {
    (void)state;
    int deaths[DIFFICULTIES];
    for (int difficulty = 0; difficulty < DIFFICULTIES; difficulty++) {
        match *m = campaign_of(difficulty);
        while (m->game.tick < MOST_TICKS && m->game.outcome == OUTCOME_PLAYING) {
            m->game.player.lives = 2;
            m->game.player.bombs = 0;
            test_bot_plays(m, 1);
        }
        report("with spare lives and no bombs", &m->game);
        deaths[difficulty] = m->game.player.deaths;
    }
    for (int difficulty = 1; difficulty < DIFFICULTIES; difficulty++)
        assert_true(deaths[difficulty] > deaths[difficulty - 1]);
}

int main(int count, char **words) {
    static const char *const games[] = {"horizon", "arena", "danmaku"};
    const struct CMUnitTest tests[] = {
        MATCH_TEST(the_bot_wins_on_easy_and_beats_one_that_stalls),
        MATCH_TEST(a_still_ship_loses),
        MATCH_TEST(deaths_rise_with_each_difficulty),
    };
    if (count > 2)
        cmocka_set_test_filter(words[2]);
    int failed = 0;
    for (int i = 0; i < (count > 1 ? 1 : LENGTH_OF(games)); i++) {
        name = count > 1 ? words[1] : games[i];
        failed += RUN_GL_TESTS(tests);
    }
    return failed;
}
