// When a game is put away, and that it is put away once.
#include "game/saves/support.h"
#include "play/archive.h"
#include "support/gl.h"

static void play(archive *a, int ticks) {
    for (int i = 0; i < ticks; i++) {
        controls in = {.move_x = 50};
        assert_int_equal(match_tick(a->recorder.match, in), ERGO_OK);
        assert_int_equal(archive_tick(a, in), ERGO_OK);
    }
}

static void start_again(archive *a, int points) {
    match *m = a->recorder.match;
    archive_restart(a);
    assert_int_equal(match_restart(m, &m->desc.setup), ERGO_OK);
    m->game.score.points = points;
}

static void games_that_end_or_are_left_are_each_kept_once(void **state) {
    (void)state;
    match *m = match_create(&(match_desc){.gl_loader = headless_gl_loader,
                                          .folder = test_game("classic-arena"),
                                          .setup = {.difficulty = 1},
                                          .options.no_drawing = true},
                            NULL);
    assert_non_null(m);
    archive a;
    backlog saves = {.store = &files};
    assert_int_equal(archive_open(&a, &(archive_desc){.backlog = &saves}, m, false, NULL), ERGO_OK);
    start_again(&a, 250);
    m->game.outcome = OUTCOME_WON;
    play(&a, ENDING_TICKS - 1);
    m->game.score.points = 300; // the last bullets turn into points
    play(&a, ENDING_TICKS);
    assert_int_equal(saves.latest.place, 1);
    assert_int_equal(archive_best_score(&a), 300);
    play(&a, 5);
    start_again(&a, 200);
    play(&a, 3);
    start_again(&a, 100);
    play(&a, 2);
    archive_close(&a);
    match_destroy(m);

    score_table table = arena_table();
    assert_int_equal(table.count, 3);
    assert_true(table.places[0].outcome == OUTCOME_WON && table.places[1].ticks == 3 &&
                table.places[2].points == 100);
    assert_int_equal(count_files(in_home("data/ergosphere/replays/recent")), 0);
    assert_string_equal(told, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {STORE_TEST(games_that_end_or_are_left_are_each_kept_once)};
    return RUN_GL_TESTS(tests);
}
