// The stroke font. Needs no GL.
#include <limits.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "render/font.h"

#define TOLERANCE 1e-5f

typedef struct {
    int count;
    font_stroke strokes[FONT_MAX_STROKES];
} glyph;

typedef struct {
    float left, top, right, bottom;
} bounds;

static glyph glyph_of(unsigned code_point) {
    glyph result = {0};
    result.count = font_strokes(code_point, result.strokes);
    return result;
}

static bool same_glyph(unsigned first, unsigned second) {
    glyph a = glyph_of(first), b = glyph_of(second);
    bool same = a.count == b.count;
    for (int i = 0; same && i < a.count; i++) {
        font_stroke p = a.strokes[i], q = b.strokes[i];
        same = p.x0 == q.x0 && p.y0 == q.y0 && p.x1 == q.x1 && p.y1 == q.y1;
    }
    return same;
}

static void include_point(bounds *box, float x, float y) {
    box->left = x < box->left ? x : box->left;
    box->top = y < box->top ? y : box->top;
    box->right = x > box->right ? x : box->right;
    box->bottom = y > box->bottom ? y : box->bottom;
}

static bounds bounds_of(unsigned code_point) {
    glyph shape = glyph_of(code_point);
    bounds box = {100, 100, -100, -100};
    for (int i = 0; i < shape.count; i++) {
        include_point(&box, shape.strokes[i].x0, shape.strokes[i].y0);
        include_point(&box, shape.strokes[i].x1, shape.strokes[i].y1);
    }
    return box;
}

static void only_the_space_is_blank(void **state) {
    (void)state;
    assert_int_equal(glyph_of(' ').count, 0);
    for (unsigned c = '!'; c <= '~'; c++)
        assert_in_range(glyph_of(c).count, 1, FONT_MAX_STROKES);
}

static void every_stroke_has_a_direction(void **state) {
    (void)state;
    for (unsigned c = '!'; c <= '~'; c++) {
        glyph shape = glyph_of(c);
        for (int i = 0; i < shape.count; i++) {
            font_stroke stroke = shape.strokes[i];
            assert_true(stroke.x0 != stroke.x1 || stroke.y0 != stroke.y1);
        }
    }
}

static void neighbours_never_touch_at_the_widest_stroke(void **state) {
    (void)state;
    const float width = 0.16f;
    for (unsigned c = '!'; c <= '~'; c++) {
        bounds box = bounds_of(c);
        assert_true(box.left > width / 2 && box.right < FONT_ADVANCE - width / 2);
        assert_true(box.top >= 0 && box.bottom < FONT_LINE_HEIGHT - width);
    }
}

static void capitals_and_digits_span_the_cap_height(void **state) {
    (void)state;
    for (const char *c = "ABCDEFGHIJKLMNOPRSTUVWXYZ0123456789"; *c; c++) {
        assert_float_equal(bounds_of((unsigned)*c).top, 0, TOLERANCE);
        assert_float_equal(bounds_of((unsigned)*c).bottom, 1, TOLERANCE);
    }
}

static void lower_case_has_short_letters_and_descenders(void **state) {
    (void)state;
    for (const char *c = "acemnorsuvwxz"; *c; c++) {
        assert_true(bounds_of((unsigned)*c).top > 0.2f);
        assert_float_equal(bounds_of((unsigned)*c).bottom, 1, TOLERANCE);
    }
    for (const char *c = "gjpqy"; *c; c++)
        assert_float_equal(bounds_of((unsigned)*c).bottom, 1.25f, TOLERANCE);
}

static void printable_characters_differ_from_each_other_and_the_box(void **state) {
    (void)state;
    for (unsigned first = ' '; first <= '~'; first++)
        for (unsigned second = first + 1; second <= 127; second++)
            assert_false(same_glyph(first, second));
}

static void the_small_letters_of_latin_1_differ_from_all_others(void **state) {
    (void)state;
    for (unsigned letter = 0xDF; letter <= 0xFF; letter++)
        for (unsigned other = ' '; other < letter; other++)
            assert_false(same_glyph(letter, other));
}

static void anything_else_is_a_box(void **state) {
    (void)state;
    glyph box = glyph_of(127);
    assert_int_equal(box.count, 4);
    for (int i = 0; i < 4; i++) {
        font_stroke side = box.strokes[i], next = box.strokes[(i + 1) % 4];
        assert_true(side.x0 == side.x1 || side.y0 == side.y1);
        assert_true(side.x1 == next.x0 && side.y1 == next.y0);
    }
    const unsigned others[] = {0, '\n', 31, 128, 0x100 + 'A', 0x1F680, UINT_MAX};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        assert_true(same_glyph(others[i], 127));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_space_is_blank),
        cmocka_unit_test(every_stroke_has_a_direction),
        cmocka_unit_test(neighbours_never_touch_at_the_widest_stroke),
        cmocka_unit_test(capitals_and_digits_span_the_cap_height),
        cmocka_unit_test(lower_case_has_short_letters_and_descenders),
        cmocka_unit_test(printable_characters_differ_from_each_other_and_the_box),
        cmocka_unit_test(the_small_letters_of_latin_1_differ_from_all_others),
        cmocka_unit_test(anything_else_is_a_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
