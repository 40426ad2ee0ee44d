#include "errors/fail.h"
#include "text/utf8.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>
#undef fail

static void characters_are_those_of_the_standard(void **state) {
    (void)state;
    static const struct {
        const char *text;
        utf8_character first;
    } cases[] = {
        {"", {0, 1}},
        {"Az", {'A', 1}},
        {"\xC3\xA9z", {0xE9, 2}},
        {"\xE5\xBC\xBE", {0x5F3E, 3}},
        {"\xF4\x8F\xBF\xBF", {0x10FFFF, 4}},
        {"\x80", {UTF8_INVALID, 1}},
        {"\xE5\xBC", {UTF8_INVALID, 1}},
        {"\xC0\xAF", {UTF8_INVALID, 1}},         // overlong
        {"\xED\xA0\x80", {UTF8_INVALID, 1}},     // a surrogate
        {"\xF4\x90\x80\x80", {UTF8_INVALID, 1}}, // past the last
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(utf8_first(cases[i].text).code, cases[i].first.code);
        assert_int_equal(utf8_first(cases[i].text).bytes, cases[i].first.bytes);
    }
}

static void nothing_past_a_length_is_read(void **state) {
    (void)state;
    assert_int_equal(utf8_first_of("A", 0).bytes, 0);
    assert_int_equal(utf8_match("\xEF\xBB\xBF", 2, UTF8_BYTE_ORDER_MARK), 0);
    assert_int_equal(utf8_match("\xEF\xBB\xBF", 3, UTF8_BYTE_ORDER_MARK), 3);
}

static void every_byte_knows_where_its_character_starts(void **state) {
    (void)state;
    const char text[] = "a\xC3\xA9\x80\xF0\x9F\x99\x82";
    const size_t starts[sizeof text] = {0, 1, 1, 3, 4, 4, 4, 4, 8};
    for (size_t at = 0; at < sizeof text; at++)
        assert_int_equal(utf8_start(text, at), starts[at]);
}

static void a_long_message_ends_with_a_whole_character(void **state) {
    (void)state;
    ergo_error error;
    const int room = sizeof error.message - 1;
    for (int left = 0; left <= 4; left++) {
        fail(&error, ERGO_FILE, "%*s\xF0\x9F\x99\x82 and more", room - left, "");
        assert_int_equal(strlen(error.message), left == 4 ? room : room - left);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(characters_are_those_of_the_standard),
        cmocka_unit_test(nothing_past_a_length_is_read),
        cmocka_unit_test(every_byte_knows_where_its_character_starts),
        cmocka_unit_test(a_long_message_ends_with_a_whole_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
