// Text in fonts that the host loads.
#include "basics/count.h"
#include "engine/fonts/font_file.h"
#include "support/art.h"
#include "world/bench_door.h"

#include <string.h>

static const ergo_view plain = {.no_bloom = true};
static const picture_colour white = {255, 255, 255}, black = {0, 0, 0};

static ergo_font load(ergo_world *world, font_kind kind, bool fallback) {
    font_file file = font_file_make(kind);
    ergo_font font = {0};
    assert_ok(
        world,
        ergo_font_load(
            world, &(ergo_font_desc){.bytes = file.bytes, file.size, .fallback = fallback}, &font));
    memset(&file, 0, sizeof file);
    return font;
}

static void assert_lit(ergo_world *world, ergo_view view, int left, int top, int right,
                       int bottom) {
    picture p = picture_draw(world, view);
    picture_blot lit = picture_lit(p, 127);
    const int found[] = {lit.left, lit.top, lit.right, lit.bottom},
              expected[] = {left, top, right, bottom};
    for (int i = 0; i < 4; i++)
        assert_int_equal(found[i], expected[i]);
    picture_free(p);
}

static void text_is_laid_out_by_the_fonts_own_measures(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    for (font_kind kind = 0; kind < FONT_KINDS; kind++) {
        // An em is 50 pixels, so H and A take 35 - 5 + 50, and a line 70.
        ergo_text text = {
            ERGO_LAYER_HUD, "HA\n\u65E5", {200, 20}, 35, 1, .font = load(world, kind, false)};
        float width = 0;
        assert_ok(world, ergo_text_measure(world, &text, &width));
        assert_near(width, 80, 1e-3);
        assert_ok(world, ergo_draw_text(world, &text));
        assert_lit(world, plain, 125, 20, 195, 125);

        text = (ergo_text){ERGO_LAYER_ENEMIES, "H", {128, 96}, 7, .font = text.font};
        assert_ok(world, ergo_draw_text(world, &text));
        picture p = picture_draw(world, (ergo_view){.zoom = 10, .no_bloom = true});
        assert_shows_colour(p, 139, 97, white); // as sharp when the camera enlarges it
        assert_shows_colour(p, 136, 97, black);
        picture_free(p);
    }
}

// Draws huge text in several fonts: black at `others`, and white in view. Returns the bytes sent.
static uint64_t draw_huge_text(ergo_world *world, const ergo_font *fonts, int count,
                               ergo_vec2 others) {
    uint64_t before = gpu_get_traffic(door_gpu(world)).uploaded_bytes;
    for (int i = 0; i < count; i++) {
        ergo_text text = {ERGO_LAYER_HUD, "\u65E5HA", {-30, 50}, 350, .font = fonts[i]};
        if (i < count - 1) {
            text.position = others;
            text.colour.a = 1;
        }
        assert_ok(world, ergo_draw_text(world, &text));
    }
    assert_lit(world, plain, 20, 50, 256, 192);
    return gpu_get_traffic(door_gpu(world)).uploaded_bytes - before;
}

static void a_frame_that_overfills_the_cache_still_shows_every_character(void **state) {
    (void)state;
    const uint64_t no_picture = 1 << 16, whole_cache = 8 << 20;
    const ergo_vec2 in_view = {-300, 50}, out_of_view = {-30, 2000};
    ergo_world *world = picture_world(1);
    ergo_font fonts[12];
    for (int i = 0; i < COUNT_OF(fonts); i++)
        fonts[i] = load(world, FONT_TRUETYPE, false);
    draw_huge_text(world, fonts + 11, 1, in_view);
    assert_in_range(draw_huge_text(world, fonts, 12, out_of_view), 0, no_picture);
    assert_true(draw_huge_text(world, fonts, 12, in_view) > whole_cache);
    assert_in_range(draw_huge_text(world, fonts, 12, in_view), 0, no_picture);
    assert_true(draw_huge_text(world, fonts + 11, 1, in_view) > no_picture); // it is fine again
}

static void load_fallback(ergo_world *world, uint32_t character, void *asked) {
    *(uint32_t *)asked += character;
    if (character == 0x65E5)
        load(world, FONT_POSTSCRIPT, true);
}

static void a_fallback_fills_the_built_in_fonts_gaps_and_is_asked_for_once(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    uint32_t asked = 0;
    ergo_font_set_finder(world, load_fallback, &asked);
    ergo_text text = {ERGO_LAYER_HUD, "a\u00C9\u65E5\u65E5\u0416\u0416", .position = {0, 1000}};
    assert_ok(world, ergo_draw_text(world, &text));
    assert_int_equal(asked, 0x65E5 + 0x416);

    // A column is 40 wide. The character's em is that across, and a fifth more down.
    text = (ergo_text){ERGO_LAYER_HUD, " \u65E5", {0, 60 - 40 / 0.95f}, .height = 40 / 0.95f};
    assert_ok(world, ergo_draw_text(world, &text));
    assert_lit(world, plain, 44, 26, 76, 60);
    assert_near(ergo_text_width(text.text, text.height), 80, 1e-3);
}

static void a_bad_or_unloaded_font_is_refused(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    ergo_font kept = load(world, FONT_TRUETYPE, false), gone = load(world, FONT_TRUETYPE, false),
              unmade = {0};
    font_file file = font_file_make(FONT_TRUETYPE);
    assert_fails_with(
        world,
        ergo_font_load(world, &(ergo_font_desc){"cut.ttf", file.bytes, .size = file.size - 1},
                       &unmade),
        ERGO_BAD_FONT, "cut.ttf: the font's glyf or loca table");
    assert_fails_with(
        world, ergo_font_load(world, &(ergo_font_desc){.path = SOURCE_FOLDER "/LICENSE"}, &unmade),
        ERGO_BAD_FONT, "not a TrueType");
    assert_fails_with(world,
                      ergo_font_load(world, &(ergo_font_desc){.path = "absent.ttf"}, &unmade),
                      ERGO_FILE, "absent.ttf");
    assert_fails_with(world, ergo_font_load(world, &(ergo_font_desc){0}, &unmade),
                      ERGO_BAD_ARGUMENT, "NULL");
    assert_int_equal(unmade.id, 0);

    ergo_text text = {ERGO_LAYER_HUD, "H", {100, 100}, 14, .font = gone};
    assert_ok(world, ergo_draw_text(world, &text));
    assert_ok(world, ergo_font_unload(world, gone));
    assert_int_equal(ergo_draw_text(world, &text), ERGO_STALE_HANDLE);
    assert_int_equal(ergo_font_unload(world, gone), ERGO_STALE_HANDLE);
    assert_ok(world,
              ergo_draw_text(world, &(ergo_text){ERGO_LAYER_HUD, "H", {10, 10}, 14, .font = kept}));
    assert_lit(world, plain, 12, 10, 22, 24);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(text_is_laid_out_by_the_fonts_own_measures),
        GL_TEST(a_frame_that_overfills_the_cache_still_shows_every_character),
        GL_TEST(a_fallback_fills_the_built_in_fonts_gaps_and_is_asked_for_once),
        GL_TEST(a_bad_or_unloaded_font_is_refused),
    };
    return RUN_GL_TESTS(tests);
}
