// Reading fonts, whole and damaged, and shaping text. Needs no GL.
#include "basics/count.h"
#include "engine/fonts/font_file.h"
#include "fonts/face.h"
#include "fonts/outline.h"
#include "fonts/shaping.h"
#include "support/gl.h"
#include "support/random.h"

#include <stdlib.h>
#include <string.h>

// In whole pixels, at 100 to the em.
static int ink_of(const font_face *face, uint32_t character, int *left) {
    glyph_picture p = outline_picture(&face->glyf, &face->cff, face_glyph(face, character),
                                      100 * face->unit, false);
    int ink = 0;
    for (int i = 0; p.coverage && i < p.width * p.height; i++)
        ink += p.coverage[i];
    *left = p.left + 1;
    free(p.coverage);
    return (ink + 127) / 255;
}

static void both_kinds_of_outline_give_their_shapes_and_an_endless_one_is_blank(void **state) {
    (void)state;
    for (font_kind kind = 0; kind < FONT_KINDS; kind++) {
        font_file file = font_file_make(kind);
        font_face face;
        assert_int_equal(face_open(&face, (font_span){file.bytes, file.size}, 0, "f", NULL),
                         ERGO_OK);
        int left = 0;
        assert_int_equal(ink_of(&face, 'H', &left), 50 * 70);
        assert_int_equal(ink_of(&face, 0x65E5, &left), 80 * 70);
        assert_int_equal(ink_of(&face, 'Z', &left), 40 * 10);
        assert_int_equal(ink_of(&face, 'B', &left), 0);
        assert_int_equal(ink_of(&face, 'A', &left), 50 * 70);
        assert_int_equal(left, 30);
        assert_int_equal(face_glyph(&face, 0x165E5), 0);
        assert_int_equal(face_open(&face, (font_span){file.bytes, file.size}, 1, "f", NULL),
                         ERGO_BAD_FONT);
    }
}

// Each copy has its own memory, so that a sanitizer sees a read past its end.
static ergo_code try_font(const uint8_t *bytes, size_t size) {
    uint8_t *copy = malloc(size);
    if (!copy)
        abort();
    memcpy(copy, bytes, size);
    font_face face;
    ergo_code code = face_open(&face, (font_span){copy, size}, 0, "f", NULL);
    for (const char *c = "HABZ"; code == ERGO_OK && *c; c++)
        assert_in_range(ink_of(&face, (uint32_t)*c, &(int){0}), 0,
                        OUTLINE_MOST_PIXELS * OUTLINE_MOST_PIXELS);
    free(copy);
    return code;
}

static void a_font_that_is_cut_short_is_refused_and_a_damaged_one_does_no_harm(void **state) {
    (void)state;
    test_random random = {1};
    for (font_kind kind = 0; kind < FONT_KINDS; kind++) {
        const font_file whole = font_file_make(kind);
        for (size_t size = 1; size < whole.size; size++)
            assert_int_equal(try_font(whole.bytes, size), ERGO_BAD_FONT);
        int accepted = 0;
        for (int turn = 0; turn < 1000; turn++) {
            font_file file = whole;
            for (int i = 0; i < 4; i++)
                file.bytes[random_below(&random, (int)file.size)] =
                    (uint8_t)random_awkward_word(&random);
            accepted += try_font(file.bytes, file.size) == ERGO_OK;
        }
        assert_in_range(accepted, 100, 900);
    }
}

static void text_is_composed_joined_and_put_in_the_order_that_is_seen(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"\u304B\u3099e\u0301\uFE0F", "\u304C\u00E9"},
        {"a \u05D0\u05D1 \u05D2 b", "a \u05D2 \u05D1\u05D0 b"},
        {"\u05D0 (1.5) ab!\nc\u05D1\u05D2", "!ab (1.5) \u05D0\nc\u05D2\u05D1"},
        {"\u0633\u0644\u0627\u0645", "\u0645\uFEFC\uFEB3"},       // salaam
        {"\u0628\u064E\u064A\u062A", "\uFE96\uFEF4\u064E\uFE91"}, // bayt, joined across its vowel
        {"\u0645\u06CC\u200C\u0631", "\u0631\uFBFD\uFEE3"},       // a non-joiner parts them
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *shaped = shaping_apply(cases[i][0]);
        assert_string_equal(shaped, cases[i][1]);
        free(shaped);
    }
    assert_null(shaping_apply("caf\u00E9"));
    assert_null(shaping_apply("\u05D0\xFF"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_kinds_of_outline_give_their_shapes_and_an_endless_one_is_blank),
        cmocka_unit_test(a_font_that_is_cut_short_is_refused_and_a_damaged_one_does_no_harm),
        cmocka_unit_test(text_is_composed_joined_and_put_in_the_order_that_is_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
