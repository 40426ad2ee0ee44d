#include "game/saves/support.h"
#include "replays/replay_format.h"

#include <stdlib.h>
#include <string.h>

static void everything_comes_back(void **state) {
    (void)state;
    kept_file patterns[] = {{"danmaku/fan.xml", "", .size = 0},
                            {"узор 弾幕.xml", "<\0\r\n\xFF", .size = 5}};
    replay made = made_up_run(999999999, 1999), read;
    made.run.setup = (game_setup){0xFFFFFFFF, 3, 2, 4, .foreign_count = 1, .ship = 7, .mode = 5};
    made.run.names = (setup_names){"", "弾幕", "Moth Storm", "endless", "needle", "very hard"};
    made.run.bot = made.run.overran = true;
    made.run.stage = 5;
    made.run.phase = 6;
    made.files = (file_set){patterns, .count = 2};
    write_replay(in_home("a.ergo"), &made);
    assert_int_equal(replay_load(&read, in_home("a.ergo"), NULL), ERGO_OK);
    assert_memory_equal(&read.run.setup, &made.run.setup, sizeof made.run.setup);
    assert_memory_equal(&read.run.names, &made.run.names, sizeof made.run.names);
    assert_true(read.run.bot && read.run.score == 999999999 && read.run.ticks == 1999 &&
                read.run.outcome == OUTCOME_LOST && read.run.stage == 5 && read.run.phase == 6 &&
                read.run.date == made.run.date && read.run.overran);
    assert_string_equal(read.files.items[1].name, patterns[1].name);
    assert_true(read.files.count == 2 && read.files.size == 5);
    assert_memory_equal(read.files.items[1].bytes, patterns[1].bytes, 5);
    for (int i = 0; i < 1999; i++) {
        controls a = read.ticks[i].in, b = made.ticks[i].in;
        assert_true(a.move_x == b.move_x && a.move_y == b.move_y && a.aim == b.aim &&
                    a.buttons == b.buttons && read.ticks[i].check == made.ticks[i].check);
    }
    assert_memory_equal(read.hashes, made.hashes, 34 * sizeof *made.hashes);
    replay_free(&read);
}

static void assert_refused(const char *bytes, size_t size, const char *message) {
    replay r;
    ergo_error error;
    assert_int_equal(replay_decode(&r, "name", bytes, size, &error), ERGO_FILE);
    assert_contains(error.message, message);
}

static void every_truncation_and_every_flipped_bit_is_refused(void **state) {
    (void)state;
    replay made = made_up_run(5, 70);
    buffer file = {0};
    replay_encode(&made, &file);
    for (size_t size = 1; size < file.size; size++)
        assert_refused(file.bytes, size, "cut short");
    unsigned char *bytes = (unsigned char *)file.bytes;
    for (size_t bit = 0; bit < 8 * file.size; bit++) {
        bytes[bit / 8] ^= (unsigned char)(1 << bit % 8);
        assert_refused(file.bytes, file.size, "name: ");
        bytes[bit / 8] ^= (unsigned char)(1 << bit % 8);
    }
    buffer_add(&file, "\n", 1);
    assert_refused(file.bytes, file.size, "altered");
    assert_refused("", 0, "not an Ergosphere replay");
    buffer_free(&file);
}

static void the_longest_and_busiest_replay_fits_the_reader(void **state) {
    (void)state;
    replay made = made_up_run(5, REPLAY_MAX_TICKS + 1), read;
    made.ticks = calloc(REPLAY_MAX_TICKS, sizeof *made.ticks);
    made.hashes = calloc(REPLAY_MAX_TICKS / 60, sizeof *made.hashes);
    for (int i = 0; i < REPLAY_MAX_TICKS; i += 2)
        made.ticks[i].in = (controls){1, 1, 1, 1};
    enum {
        SHARE = FILE_SET_BYTES / (FILE_SET_FILES / 2)
    };
    static char name[1024], bytes[SHARE];
    memset(name, 'x', sizeof name - 1);
    for (int i = 0; i < FILE_SET_FILES / 2; i++)
        assert_int_equal(file_set_add(&made.files, name, bytes, SHARE, NULL), ERGO_OK);
    ergo_error error;
    assert_int_equal(file_set_add(&made.files, "more.xml", bytes, 1, &error), ERGO_FILE);
    assert_contains(error.message, "limit of 32 MiB");
    write_replay(in_home("a.ergo"), &made);
    assert_int_equal(replay_load(&read, in_home("a.ergo"), NULL), ERGO_OK);
    assert_int_equal(replay_length(&read), 4 * 60 * 60 * 60);
    replay_free(&read);
    replay_free(&made);
}

static void the_replay_of_version_0_1_0_opens(void **state) {
    (void)state;
    replay r;
    assert_int_equal(replay_load(&r, FIXTURES "/0.1.0/danmaku.ergo", NULL), ERGO_OK);
    assert_true(r.run.setup.difficulty == 2 && r.run.bot);
    assert_true(r.run.setup.seed == 7 && r.run.setup.practice_stage == 1 &&
                r.run.setup.practice_phase == 2);
    assert_string_equal(r.run.names.name, "classic-danmaku");
    assert_int_equal(r.run.ticks, 400);
    assert_int_equal(r.run.score, 120);
    assert_string_equal(r.run.game_version, "0.1.0");
    assert_contains(r.files.items[0].name, "danmaku/");
    assert_null(r.hashes);
    replay_free(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STORE_TEST(everything_comes_back),
        STORE_TEST(every_truncation_and_every_flipped_bit_is_refused),
        STORE_TEST(the_longest_and_busiest_replay_fits_the_reader),
        STORE_TEST(the_replay_of_version_0_1_0_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
