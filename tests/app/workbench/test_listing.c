// How the workbench colours and wraps a .spell file. Needs no GL.
#include "support/world.h"
#include "workbench/listing.h"

#include <string.h>

static listing l;

static void assert_row(int index, const char *text, const char *kinds) {
    char found[LISTING_COLUMNS + 1] = "";
    const listing_row *row = &l.rows[index];
    for (int i = 0; row->text[i]; i++)
        found[i] = (char)(row->text[i] == ' ' ? ' ' : "pckofnsm"[row->kinds[i]]);
    assert_string_equal(row->text, text);
    assert_string_equal(found, kinds);
}

static void words_are_coloured_by_their_places(void **state) {
    (void)state;
    listing_fill(&l, "\xEF\xBB\xBFimport \"a//\\\"\" // b\r\n"
                     "pattern main { /* if\n"
                     "if */\tfor i2 in 0..1.5e-3\n"
                     "fire ring, ring: a ? 弾: sin(.5)\n");
    assert_int_equal(l.count, 4);
    assert_row(0, "import \"a//\\\"\" // b", "kkkkkk sssssss cc c");
    assert_row(1, "pattern main { /* if", "kkkkkkk ffff m cc cc");
    assert_row(2, "if */ for i2 in 0..1.5e-3", "cc cc kkk pp kk nmmnnnnnn");
    assert_row(3, "fire ring, ring: a ? ??: sin(.5)", "kkkk ppppm oooom p m ppm fffmnnm");
    assert_string_equal(l.rows[3].others[21], "弾");
    assert_int_equal(l.rows[3].columns[23], 23);
}

static void a_long_line_breaks_between_words_and_keeps_its_places(void **state) {
    (void)state;
    listing_fill(&l, "\nfire orb, ring: 12, speed: 3, radius: 40, angle: 90, colour: red");
    assert_string_equal(l.rows[2].text, "        90, colour: red");
    assert_int_equal(listing_row_of(&l, 2, 49), 1);
    assert_int_equal(listing_row_of(&l, 2, 50), 2);
    assert_int_equal(listing_row_of(&l, 3, 1), -1);
}

static void any_bytes_give_printable_rows(void **state) {
    (void)state;
    static const char alphabet[] = "\n\r\t /*\"\\.1e-a:(?\xE5\xBC\xBE\xFF";
    static char text[400000];
    uint32_t seed = 1;
    for (int round = 0; round < 5000; round++) {
        size_t length = round == 0 ? sizeof text - 1 : (size_t)round % 200;
        for (size_t i = 0; i < length; i++) {
            seed = seed * 1664525 + 1013904223;
            text[i] = alphabet[(seed >> 16) % (sizeof alphabet - 1)];
        }
        text[length] = 0;
        listing_fill(&l, text);
        assert_in_range(l.count, round == 0 ? LISTING_ROWS : 1, LISTING_ROWS);
        for (const listing_row *row = l.rows; row < l.rows + l.count; row++) {
            assert_int_equal(row->text[LISTING_COLUMNS], 0);
            for (const char *c = row->text; *c; c++)
                assert_in_range(*c, ' ', '~');
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_are_coloured_by_their_places),
        cmocka_unit_test(a_long_line_breaks_between_words_and_keeps_its_places),
        cmocka_unit_test(any_bytes_give_printable_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
