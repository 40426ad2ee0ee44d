// What a stranger's folder can and cannot make the game read. Needs no GL.
#define _POSIX_C_SOURCE 200809L // NOLINT: the system's own switch for these calls

#include "folders/names.h"
#include "folders/reading.h"
#include "game/saves/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void assert_reads(const char *name, const char *text) {
    file_contents file;
    assert_int_equal(folder_read(in_home("game/"), name, 1 << 20, &file, NULL), ERGO_OK);
    assert_int_equal(file.size, strlen(text));
    assert_memory_equal(file.bytes, text, file.size);
    free(file.bytes);
}

static void assert_refused(const char *name, const char *why) {
    file_contents file;
    ergo_error error;
    assert_int_equal(folder_read(in_home("game/"), name, 1 << 20, &file, &error), ERGO_FILE);
    assert_null(file.bytes);
    assert_contains(error.message, why);
}

static void nothing_outside_is_read(void **state) {
    (void)state;
    write_text(in_home("game/art/弾.png"), "own");
    write_text(in_home("game-two/secret"), "other");
    assert_int_equal(symlink("../game-two/secret", in_home("game/file")), 0);
    assert_int_equal(symlink("../game-two", in_home("game/folder")), 0);
    assert_int_equal(symlink("art", in_home("game/pictures")), 0);
    assert_int_equal(symlink("loop", in_home("game/loop")), 0);
    assert_reads("art/弾.png", "own");
    assert_reads("pictures/弾.png", "own");
    assert_refused("../game-two/secret", "inside");
    assert_refused("art/../../game-two/secret", "inside");
    assert_refused(in_home("game-two/secret"), "inside");
    assert_refused("file", "leads out");
    assert_refused("folder/secret", "leads out");
    assert_refused("folder/SECRET", "leads out"); // not even a name is learnt
    assert_refused("loop", "links");
    assert_refused("", "inside");
}

static void only_a_plain_file_within_the_limit_is_read(void **state) {
    (void)state;
    write_text(in_home("game/art/large"), "");
    assert_int_equal(truncate(in_home("game/art/large"), (1 << 20) + 1), 0);
    assert_int_equal(mkfifo(in_home("game/pipe"), 0600), 0);
    assert_refused("art/large", "limit of 1 MiB");
    assert_refused("pipe", "not a plain file");
    assert_refused("art", "not a plain file");
    assert_refused("art/none", "no such file");
    char name[FILE_NAME_BYTES + 1] = "";
    assert_refused(memset(name, 'x', FILE_NAME_BYTES), "at most 255 bytes");
}

static void a_name_means_what_it_would_on_windows(void **state) {
    (void)state;
    write_text(in_home("game/Art/Узор.png"), "one");
    assert_reads("Art/Узор.png", "one");
    assert_refused("art/Узор.png", "spelt \"Art\"");
    assert_refused("Art/узор.PNG", "spelt \"Узор.png\"");
    assert_refused("Art\\Узор.png", "write /");
    write_text(in_home("game/Art/узор.png"), "two");
    assert_refused("Art/Узор.png", "one name on Windows");
    static const char *const unstorable[] = {"aux.png", "COM7", "a:b", "what?", "end.", "end "};
    for (int i = 0; i < LENGTH_OF(unstorable); i++)
        assert_refused(unstorable[i], "Windows cannot store");
    assert_true(name_suits_windows("auxiliary.png") && name_suits_windows("comb.wav"));
}

static void names_are_cut_between_characters(void **state) {
    (void)state;
    char name[16];
    name_for_showing("a\nb弾幕弾幕弾幕", name, 14);
    assert_string_equal(name, "a b弾幕弾");
    name_for_files("../A very long name indeed", name, sizeof name);
    assert_int_equal(strlen(name), 15);
    assert_memory_equal(name, "a-very-", 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STORE_TEST(nothing_outside_is_read),
        STORE_TEST(only_a_plain_file_within_the_limit_is_read),
        STORE_TEST(a_name_means_what_it_would_on_windows),
        cmocka_unit_test(names_are_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
