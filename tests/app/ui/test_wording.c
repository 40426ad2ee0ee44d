// Fitting text to a width.
#include "support/gl.h"
#include "ui/wording.h"

static void assert_lines(const char *text, int columns, const char *first, const char *second) {
    assert_string_equal(wording_next_line(&text, columns).text, first);
    assert_string_equal(wording_next_line(&text, columns).text, second);
    assert_string_equal(text, "");
}

static void a_line_breaks_at_a_space_or_after_a_slash(void **state) {
    (void)state;
    assert_lines("one two three", 10, "one two", "three");
    assert_lines("/home/me/a.xml", 10, "/home/me/", "a.xml");
}

static void a_long_word_fills_the_line_and_no_character_is_split(void **state) {
    (void)state;
    assert_lines("abcdefghijklm", 10, "abcdefghij", "klm");
    assert_lines("abcdefghi\xc3\xa9s", 10, "abcdefghi", "\xc3\xa9s");
}

static void a_long_name_keeps_its_end(void **state) {
    (void)state;
    assert_string_equal(wording_end("boss_1.xml", 10, 10).text, "boss_1.xml");
    assert_string_equal(wording_end("big_boss_1.xml", 14, 10).text, "...s_1.xml");
    assert_string_equal(wording_end("boss\xc3\xa9_1.xml", 12, 10).text, "..._1.xml");
    assert_string_equal(wording_end("folder/a.xml", 6, 10).text, "folder");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_breaks_at_a_space_or_after_a_slash),
        cmocka_unit_test(a_long_word_fills_the_line_and_no_character_is_split),
        cmocka_unit_test(a_long_name_keeps_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
