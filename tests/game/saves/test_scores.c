#include "game/saves/support.h"

#include <stdio.h>
#include <string.h>

static kept_run keep(int points, int64_t date) {
    replay r = made_up_run(points, 10);
    r.run.date = date;
    return keep_run(&r);
}

static bool exists(const char *path) {
    uint64_t size = 0;
    return os_file_size(path, &size);
}

static void a_table_holds_the_ten_best_and_the_earlier_of_equals_leads(void **state) {
    (void)state;
    for (int i = 1; i <= 12; i++)
        assert_int_equal(keep(100 * i, i).place, 1);
    assert_int_equal(keep(1200, 20).place, 2);
    assert_int_equal(keep(400, 21).place, 0);
    score_table table = arena_table();
    assert_int_equal(table.count, 10);
    assert_int_equal(table.places[0].date, 12);
    assert_int_equal(table.places[9].points, 400);
    assert_int_equal(count_files(in_home("data/ergosphere/replays/best")), 10);
    assert_int_equal(count_files(in_home("data/ergosphere/replays/beaten")), 3);
    assert_int_equal(count_files(in_home("data/ergosphere/replays/recent")), 1);
}

// The classics, and then two games with two modes each.
static setup_names table_number(int number) {
    static const setup_names others[] = {{"arena", .mode = "waves"},
                                         {"arena", .mode = "daily"},
                                         {"mine", .mode = "waves"},
                                         {"mine", .mode = "Waves"}};
    static const char *const difficulties[] = {"easy", "very hard", "very = hard", "弾幕"};
    int which = number / DIFFICULTIES;
    if (which < CLASSICS)
        return classic_names(which, number % DIFFICULTIES);
    setup_names names = others[which - CLASSICS];
    snprintf(names.difficulty, sizeof names.difficulty, "%s", difficulties[number % DIFFICULTIES]);
    return names;
}

static void each_game_mode_and_difficulty_has_its_own_table(void **state) {
    (void)state;
    const int tables = (CLASSICS + 4) * DIFFICULTIES;
    for (int i = 0; i < tables; i++) {
        replay r = made_up_run(1000 - i, 10);
        r.run.names = table_number(i);
        assert_int_equal(keep_run(&r).place, 1);
    }
    for (int i = 0; i < tables; i++) {
        setup_names names = table_number(i);
        assert_int_equal(scores_load(&files, &names).places[0].points, 1000 - i);
    }
    assert_string_equal(told, "");
    assert_contains(read_text(in_home("data/ergosphere/scores/arena.ini")), "daily.easy.1 = 984,");
}

static void bot_practice_and_boss_rush_runs_are_kept_but_not_ranked(void **state) {
    (void)state;
    kept_file pattern = {.name = "rush.xml"};
    for (int i = 0; i < 3; i++) {
        replay r = made_up_run(500, 10);
        r.run.stage = 2;
        r.run.bot = i == 0;
        r.run.setup.practice_stage = i == 1;
        r.run.setup.foreign_count = r.files.count = i == 2;
        r.files.items = &pattern;
        kept_run kept = keep_run(&r);
        assert_true(kept.saved && kept.place == 0 && exists(kept.path));
    }
    assert_false(exists(scores_path()));
}

static void the_furthest_phase_never_goes_back(void **state) {
    (void)state;
    static const int runs[][4] = {{1, 3, 1, 3}, {2, 0, 2, 0}, {1, 4, 2, 0}, {2, 1, 2, 1}};
    for (int i = 0; i < LENGTH_OF(runs); i++) {
        replay r = made_up_run(0, 10);
        r.run.names = classic_names(CLASSIC_DANMAKU, 1);
        r.run.stage = runs[i][0];
        r.run.phase = runs[i][1];
        keep_run(&r);
        score_table table = classic_table(CLASSIC_DANMAKU, 1);
        assert_int_equal(table.stage, runs[i][2]);
        assert_int_equal(table.phase, runs[i][3]);
        assert_int_equal(table.count, 0);
    }
}

static void a_damaged_file_is_kept_aside_and_its_sound_lines_stay(void **state) {
    (void)state;
    static const char *const lines[] = {
        "arena.normal.2 = 50, 1, lost, 1",
        "arena.normal.2 = 50, 1, lost, 1, 1800-aren",
        "arena.normal.2 = 1,050, 1, lost, 1, none",
        "arena.normal.2 = -50, 1, lost, 1, none",
        "arena.normal.2 = 2147483648, 1, lost, 1, none",
        "arena.normal.2 = 50, 1, lost, 1, ../../other.ergo",
        "arena.gentle.1 = 50, 1, lost, 1, none",
        "arena.normal.furthest = 1",
        "arena.nor",
    };
    for (int i = 0; i < LENGTH_OF(lines); i++) {
        char text[300], aside[OS_PATH_BYTES];
        snprintf(text, sizeof text, "version = 1\n%s\narena.normal.1 = 70, 1, won, 1, none\n",
                 lines[i]);
        write_text(scores_path(), text);
        for (int load = 0; load < 2; load++) {
            score_table table = arena_table();
            assert_true(table.count == 1 && table.places[0].points == 70);
        }
        snprintf(aside, sizeof aside, "%s.kept-%d", scores_path(), i + 1);
        assert_string_equal(read_text(aside), text);
        assert_int_equal(count_told(), i + 1);
    }
    assert_contains(told, "damaged at line 2; it has been kept as scores.ini.kept-1");
}

static void a_file_that_turns_newer_during_a_game_is_kept_aside(void **state) {
    (void)state;
    write_text(scores_path(), "version = 2\narena.normal.1 = 70, 1, won, 1, none\n");
    assert_int_equal(keep(5, 1).place, 1);
    assert_contains(told, "newer Ergosphere");
    assert_contains(read_text(in_home("data/ergosphere/scores.ini.kept-1")), "= 70, 1");
}

static void the_scores_of_version_0_1_0_open(void **state) {
    (void)state;
    write_text(scores_path(), read_text(FIXTURES "/0.1.0/scores.ini"));
    score_table arena = arena_table(), danmaku = classic_table(CLASSIC_DANMAKU, 2);
    assert_string_equal(told, "");
    assert_int_equal(arena.count, 2);
    assert_int_equal(arena.places[1].points, 4200);
    assert_int_equal(arena.places[1].ticks, 1800);
    assert_int_equal(arena.places[1].date, 1800000000);
    assert_string_equal(arena.places[1].replay, "20270115-080000-arena-1.ergo");
    assert_int_equal(danmaku.places[0].outcome, OUTCOME_WON);
    assert_true(danmaku.stage == 3 && danmaku.phase == 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STORE_TEST(a_table_holds_the_ten_best_and_the_earlier_of_equals_leads),
        STORE_TEST(each_game_mode_and_difficulty_has_its_own_table),
        STORE_TEST(bot_practice_and_boss_rush_runs_are_kept_but_not_ranked),
        STORE_TEST(the_furthest_phase_never_goes_back),
        STORE_TEST(a_damaged_file_is_kept_aside_and_its_sound_lines_stay),
        STORE_TEST(a_file_that_turns_newer_during_a_game_is_kept_aside),
        STORE_TEST(the_scores_of_version_0_1_0_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
