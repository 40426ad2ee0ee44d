// Which replays are deleted to make room, and which never are.
#include "game/saves/support.h"

#include <stdio.h>

#define RECENT "data/ergosphere/replays/recent"

enum {
    SECOND = ERGO_TICKS_PER_SECOND
};

static int64_t clock_seconds = 1000;

// In practice, so that it enters no table.
static kept_run keep(int points, int ticks) {
    replay r = made_up_run(points, ticks);
    r.run.setup.practice_stage = 1;
    r.run.date = clock_seconds++;
    return keep_run(&r);
}

static void keep_many(int count, int points, int ticks) {
    for (int i = 0; i < count; i++)
        assert_true(keep(points, ticks).saved);
}

static bool exists(const char *path) {
    uint64_t size = 0;
    return os_file_size(path, &size);
}

static void a_game_goes_after_50_of_its_like_even_if_the_clock_is_set_back(void **state) {
    (void)state;
    kept_run first = keep(900, 30 * SECOND);
    clock_seconds = 1;
    kept_run second = keep(5, 15 * SECOND);
    keep_many(48, 5, 15 * SECOND);
    assert_true(exists(first.path));
    keep_many(1, 5, 15 * SECOND);
    assert_true(!exists(first.path) && exists(second.path));
    assert_int_equal(count_files(in_home(RECENT)), 50);
}

static void quick_restarts_and_idle_games_displace_only_each_other(void **state) {
    (void)state;
    kept_run real = keep(900, 30 * SECOND), brief = keep(900, 5 * SECOND);
    keep_many(60, 10, 2 * SECOND);
    assert_int_equal(count_files(in_home(RECENT)), 2 + 10);
    keep_many(60, 0, 30 * SECOND);
    assert_true(exists(real.path) && exists(brief.path));
    assert_int_equal(count_files(in_home(RECENT)), 2 + 10 + 50);
}

static void what_the_player_named_or_moved_stays(void **state) {
    (void)state;
    assert_int_equal(rename(keep(0, 1).path, in_home(RECENT "/my first.ergo")), 0);
    replay given = made_up_run(0, 1);
    write_replay(in_home(RECENT "/20270115-080000-arena-1.ergo"), &given);
    write_replay(in_home(RECENT "/mine/good.ergo"), &given);
    kept_run damaged = keep(0, 1);
    write_text(damaged.path, "ERGO");
    keep_many(20, 0, 1);
    assert_int_equal(count_files(in_home(RECENT)), 4 + 10);
}

static void a_list_that_leads_out_of_the_folder_deletes_nothing(void **state) {
    (void)state;
    replay own = made_up_run(0, 1);
    write_replay(in_home("data/ergosphere/replays/own.ergo"), &own);
    write_text(in_home("data/ergosphere/replays/.deletable"), "../own.ergo\nnone\n\n\xFF");
    keep_many(12, 0, 1);
    assert_true(exists(in_home("data/ergosphere/replays/own.ergo")));
    assert_int_equal(count_files(in_home(RECENT)), 10);
}

static void the_replay_of_a_beaten_high_score_stays(void **state) {
    (void)state;
    for (int points = 1; points <= TABLE_PLACES + 1; points++) {
        replay r = made_up_run(points, 1);
        keep_run(&r);
    }
    keep_many(12, 1, 1);
    run_summary run;
    const char *path =
        in_home("data/ergosphere/replays/beaten/20270115-080000-classic-arena-1.ergo");
    assert_int_equal(replay_load_summary(&run, path, NULL), ERGO_OK);
    assert_int_equal(run.score, 1);
    run_list all = runs_list(&files);
    assert_int_equal(all.count, TABLE_PLACES + 1 + 10);
    assert_int_equal(all.runs[0].run.date, run.date);
    run_list_free(&all);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STORE_TEST(a_game_goes_after_50_of_its_like_even_if_the_clock_is_set_back),
        STORE_TEST(quick_restarts_and_idle_games_displace_only_each_other),
        STORE_TEST(what_the_player_named_or_moved_stays),
        STORE_TEST(a_list_that_leads_out_of_the_folder_deletes_nothing),
        STORE_TEST(the_replay_of_a_beaten_high_score_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
