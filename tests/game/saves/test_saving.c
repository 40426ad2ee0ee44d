// Where the files go, and that no accident loses what is in them.
#define _POSIX_C_SOURCE 200809L // NOLINT: the system's own switch for these calls

#include "game/saves/support.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static bool save_setting(setting_id id, int number) {
    settings s;
    settings_load(&files, &s);
    s.values[id].number = number;
    return settings_save(&files, &s);
}

static int loaded_setting(setting_id id) {
    settings s;
    settings_load(&files, &s);
    return settings_number(&s, id);
}

static kept_run keep(int points) {
    replay r = made_up_run(points, 2000);
    return keep_run(&r);
}

// A score is saved before its replay, so a kill can leave it with none, but never with a wrong one.
static void assert_replays(const score_table *table, bool every_one) {
    for (int i = 0; i < table->count; i++) {
        char path[OS_PATH_BYTES];
        run_summary run;
        if (!runs_best_path(&files, &table->places[i], path) && !every_one)
            continue;
        assert_int_equal(replay_load_summary(&run, path, NULL), ERGO_OK);
        assert_int_equal(run.score, table->places[i].points);
    }
}

static void relative_and_empty_xdg_folders_are_ignored(void **state) {
    (void)state;
    store found;
    setenv("XDG_CONFIG_HOME", "relative/path", 1);
    setenv("XDG_DATA_HOME", "", 1);
    store_open(&found);
    assert_string_equal(found.settings_folder, in_home(".config/ergosphere"));
    assert_string_equal(found.data_folder, in_home(".local/share/ergosphere"));
}

static void with_no_home_a_save_fails_and_says_why(void **state) {
    (void)state;
    store before = files;
    unsetenv("HOME");
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DATA_HOME");
    store_open(&files);
    files.listener = before.listener;
    assert_false(save_setting(SETTING_BLOOM, 10));
    assert_false(keep(5).saved);
    assert_contains(told, "set HOME");
}

static void loading_creates_nothing_and_says_nothing(void **state) {
    (void)state;
    assert_int_equal(loaded_setting(SETTING_BLOOM), 100);
    assert_int_equal(arena_table().count + runs_list(&files).count, 0);
    assert_int_equal(count_files(home) + count_told(), 0);
}

static void a_linked_file_stays_a_link_and_keeps_its_permissions(void **state) {
    (void)state;
    write_text(in_home("dotfiles/game.ini"), "grid = off\n");
    chmod(in_home("dotfiles/game.ini"), 0640);
    assert_true(os_make_folder(files.settings_folder));
    assert_int_equal(symlink("../../dotfiles/game.ini", settings_path()), 0);
    assert_true(save_setting(SETTING_BLOOM, 30));
    assert_contains(read_text(in_home("dotfiles/game.ini")), "bloom = 30%");
    struct stat status;
    assert_true(stat(settings_path(), &status) == 0 && (status.st_mode & 0777) == 0640);

    write_text(in_home("dotfiles/game.ini"), "version = 9\n");
    loaded_setting(SETTING_BLOOM);
    assert_string_equal(read_text(in_home("dotfiles/game.ini.kept-1")), "version = 9\n");
    assert_true(lstat(settings_path(), &status) == 0 && S_ISLNK(status.st_mode));
}

static void saving_to_a_pipe_writes_into_it(void **state) {
    (void)state;
    assert_int_equal(mkfifo(in_home("pipe"), 0600), 0);
    int reader = open(in_home("pipe"), O_RDONLY | O_NONBLOCK);
    char heard[8] = "";
    assert_true(os_replace_file(in_home("pipe"), "hello", 5, NULL));
    assert_int_equal(read(reader, heard, sizeof heard), 5);
    close(reader);
}

static bool save_forever(int first_points) {
    for (int points = first_points; keep(points).saved; points++)
        save_setting(SETTING_BLOOM, points % 200);
    return false;
}

static void a_kill_at_any_moment_loses_nothing(void **state) {
    (void)state;
    save_setting(SETTING_MUSIC_VOLUME, 15);
    keep(999999);
    score_table before = arena_table();
    for (int round = 0; round < 60; round++) {
        pid_t child = start_child(save_forever, 1 + round * 10000);
        os_sleep(0.001 + round * 0.0003);
        int status = 0;
        kill(child, SIGKILL);
        assert_true(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
        score_table after = arena_table();
        for (int i = 0; i < before.count; i++)
            assert_true(after.places[i].points >= before.places[i].points);
        assert_replays(&after, false);
        assert_int_equal(loaded_setting(SETTING_MUSIC_VOLUME), 15);
        before = after;
    }
    run_list all = runs_list(&files);
    for (int i = 0; i < all.count; i++)
        assert_true(all.runs[i].readable);
    run_list_free(&all);
    assert_string_equal(told, "");
}

static void what_a_killed_save_left_is_cleared_once_it_is_old(void **state) {
    (void)state;
    write_text(in_home(".ergosphere-saving-1-0"), "old");
    write_text(in_home(".ergosphere-saving-2-0"), "being written");
    utimensat(AT_FDCWD, in_home(".ergosphere-saving-1-0"), (struct timespec[2]){{.tv_sec = 1}}, 0);
    assert_true(os_replace_file(in_home("file"), "", 0, NULL));
    assert_int_not_equal(access(in_home(".ergosphere-saving-1-0"), F_OK), 0);
    assert_int_equal(access(in_home(".ergosphere-saving-2-0"), F_OK), 0);
}

static bool both_saves_fail(int file_size_limit) {
    if (file_size_limit >= 0)
        limit_file_size(file_size_limit);
    kept_run kept = keep(900);
    return !save_setting(SETTING_BLOOM, 70) && !kept.saved && kept.place == 0;
}

static void save_something(void) {
    save_setting(SETTING_BLOOM, 30);
    keep(100);
}

static void assert_it_is_still_there(void) {
    told[0] = '\0';
    score_table table = arena_table();
    assert_int_equal(table.count, 1);
    assert_replays(&table, true);
    assert_int_equal(loaded_setting(SETTING_BLOOM), 30);
    assert_int_equal(count_files(files.settings_folder), 2); // with the lock
    assert_int_equal(count_files(files.data_folder), 3);
    assert_string_equal(told, "");
}

static void a_full_disk_loses_nothing_and_is_reported(void **state) {
    (void)state;
    save_something();
    for (int bytes = 0; bytes <= 200; bytes += 100) {
        finish_child(start_child(both_saves_fail, bytes));
        assert_contains(told, "settings.ini: cannot save");
        assert_contains(told, "scores.ini: cannot save");
        assert_contains(told, ".ergo: cannot save");
        assert_it_is_still_there();
    }
}

static bool only_the_score_fits(int file_size_limit) {
    limit_file_size(file_size_limit);
    kept_run kept = keep(900);
    return !kept.saved && kept.place == 1;
}

static void a_score_is_saved_even_if_its_replay_does_not_fit(void **state) {
    (void)state;
    finish_child(start_child(only_the_score_fits, 1000));
    assert_int_equal(arena_table().places[0].points, 900);
    assert_string_equal(arena_table().places[0].replay, "");
}

static bool room_comes_bit_by_bit(int unused) {
    backlog b = {.store = &files};
    limit_file_size(unused);
    replay first = made_up_run(700, 2000), second = made_up_run(900, 2000);
    backlog_keep(&b, &first);
    backlog_keep(&b, &second);
    backlog_record(&b, &second, in_home("own.ergo"));
    int messages = count_told();
    backlog_retry(&b);
    bool nothing = arena_table().count == 0;
    limit_file_size(1000);
    backlog_retry(&b);
    backlog_retry(&b);
    bool only_scores = arena_table().count == 2 && b.latest.place == 1 && !b.latest.saved;
    limit_file_size(-1);
    return nothing && only_scores && backlog_close(&b, NULL) == ERGO_OK && count_told() == messages;
}

static void what_did_not_fit_is_saved_once_when_there_is_room(void **state) {
    (void)state;
    finish_child(start_child(room_comes_bit_by_bit, 0));
    score_table table = arena_table();
    assert_true(table.count == 2 && table.places[0].points == 900 && table.places[1].points == 700);
    assert_replays(&table, true);
    assert_int_equal(count_files(in_home("data/ergosphere/replays/best")), 2);
    run_summary run;
    assert_int_equal(replay_load_summary(&run, in_home("own.ergo"), NULL), ERGO_OK);
    assert_int_equal(run.score, 900);
}

static bool check_room(int file_size_limit) {
    limit_file_size(file_size_limit);
    runs_check_room(&files);
    return true;
}

static void a_full_disk_or_a_read_only_file_is_found_before_play(void **state) {
    (void)state;
    save_something();
    finish_child(start_child(check_room, -1));
    assert_int_equal(count_told(), 0);
    assert_int_equal(count_files(in_home("data/ergosphere/replays/best")), 1);
    finish_child(start_child(check_room, 100));
    assert_contains(told, strerror(EFBIG));
    assert_int_equal(chmod(scores_path(), 0400), 0);
    finish_child(start_child(check_room, -1));
    assert_contains(told, "scores.ini: cannot save");
}

static void set_permissions(const char *first, const char *second, mode_t mode) {
    assert_int_equal(chmod(first, mode) | chmod(second, mode), 0);
}

static void a_read_only_folder_or_file_loses_nothing_and_is_reported(void **state) {
    (void)state;
    save_something();
    set_permissions(files.settings_folder, files.data_folder, 0500);
    finish_child(start_child(both_saves_fail, -1));
    assert_contains(told, strerror(EACCES));
    set_permissions(files.settings_folder, files.data_folder, 0700);
    set_permissions(settings_path(), scores_path(), 0400);
    finish_child(start_child(both_saves_fail, -1));
    assert_it_is_still_there();
}

static void a_file_that_cannot_be_read_now_is_left_alone(void **state) {
    (void)state;
    save_something();
    set_permissions(settings_path(), scores_path(), 0200);
    finish_child(start_child(both_saves_fail, -1));
    assert_contains(told, "the score is not saved");
    set_permissions(settings_path(), scores_path(), 0600);
    assert_it_is_still_there();
    assert_int_equal(count_files(in_home("data/ergosphere/replays/best")), 2);
}

static bool load_with_no_room(int unused) {
    limit_file_size(unused);
    return loaded_setting(SETTING_BLOOM) == 100 && arena_table().count == 0;
}

static void a_newer_file_that_cannot_be_kept_aside_stays(void **state) {
    (void)state;
    write_text(settings_path(), "version = 2\nbloom = 5\n");
    write_text(scores_path(), "version = 2\n");
    finish_child(start_child(load_with_no_room, 0));
    assert_contains(told, "settings.ini: it is from a newer");
    assert_contains(told, "left as it is");
    assert_string_equal(read_text(settings_path()), "version = 2\nbloom = 5\n");
    assert_string_equal(read_text(scores_path()), "version = 2\n");
}

static bool save_five_of_each(int copy) {
    static const setting_id own[] = {SETTING_BLOOM, SETTING_MUSIC_VOLUME};
    settings s;
    settings_load(&files, &s);
    bool saved = true;
    for (int i = 1; i <= 5; i++) {
        s.values[own[copy]].number = i;
        saved &= keep(2 * i - copy).saved && settings_save(&files, &s);
    }
    return saved;
}

static void two_copies_keep_each_others_scores_and_settings(void **state) {
    (void)state;
    pid_t first = start_child(save_five_of_each, 0);
    finish_child(start_child(save_five_of_each, 1));
    finish_child(first);
    score_table table = arena_table();
    for (int i = 0; i < TABLE_PLACES; i++)
        assert_int_equal(table.places[i].points, 10 - i);
    assert_replays(&table, true);
    assert_int_equal(loaded_setting(SETTING_BLOOM), 5);
    assert_int_equal(loaded_setting(SETTING_MUSIC_VOLUME), 5);
}

static bool lock_is_busy(int unused) {
    intptr_t lock = unused;
    return !os_lock(in_home("lock"), 0.01, &lock) && errno == EAGAIN;
}

static void a_held_lock_is_not_waited_for_forever(void **state) {
    (void)state;
    intptr_t lock = 0;
    assert_true(os_lock(in_home("lock"), 0, &lock));
    finish_child(start_child(lock_is_busy, 0));
    os_unlock(lock);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STORE_TEST(relative_and_empty_xdg_folders_are_ignored),
        STORE_TEST(with_no_home_a_save_fails_and_says_why),
        STORE_TEST(loading_creates_nothing_and_says_nothing),
        STORE_TEST(a_linked_file_stays_a_link_and_keeps_its_permissions),
        STORE_TEST(saving_to_a_pipe_writes_into_it),
        STORE_TEST(a_kill_at_any_moment_loses_nothing),
        STORE_TEST(what_a_killed_save_left_is_cleared_once_it_is_old),
        STORE_TEST(a_full_disk_loses_nothing_and_is_reported),
        STORE_TEST(a_score_is_saved_even_if_its_replay_does_not_fit),
        STORE_TEST(what_did_not_fit_is_saved_once_when_there_is_room),
        STORE_TEST(a_full_disk_or_a_read_only_file_is_found_before_play),
        STORE_TEST(a_read_only_folder_or_file_loses_nothing_and_is_reported),
        STORE_TEST(a_file_that_cannot_be_read_now_is_left_alone),
        STORE_TEST(a_newer_file_that_cannot_be_kept_aside_stays),
        STORE_TEST(two_copies_keep_each_others_scores_and_settings),
        STORE_TEST(a_held_lock_is_not_waited_for_forever),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
