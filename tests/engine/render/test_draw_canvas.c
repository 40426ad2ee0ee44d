// The host's own drawing, the camera, and the bloom.
#include "support/picture.h"

#include <math.h>

static const ergo_view plain = {.no_bloom = true};

static void draw_shape(ergo_world *world, ergo_shape shape) {
    assert_ok(world, ergo_draw_shape(world, &shape));
}

static picture_blot lit(ergo_world *world, ergo_view view) {
    picture p = picture_draw(world, view);
    picture_blot blot = picture_lit(p, 100);
    picture_free(p);
    return blot;
}

static void assert_spans(picture_blot blot, int left, int top, int right, int bottom) {
    assert_int_equal(blot.left, left);
    assert_int_equal(blot.top, top);
    assert_int_equal(blot.right, right);
    assert_int_equal(blot.bottom, bottom);
}

static void lines_and_shapes_have_their_stated_size_and_last_one_frame(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    for (ergo_layer layer = 0; layer < ERGO_LAYERS; layer++) {
        assert_ok(world,
                  ergo_draw_line(world, &(ergo_line){layer, {20, 30}, {120, 30}, .width = 6}));
        assert_spans(lit(world, plain), 17, 27, 123, 33);
        draw_shape(world, (ergo_shape){layer, {100, 50}, {20, 10}, .radius = 4});
        assert_spans(lit(world, plain), 76, 36, 124, 64);
    }
    assert_int_equal(lit(world, plain).count, 0);
}

static void a_large_outline_is_even_all_round(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    draw_shape(
        world,
        (ergo_shape){
            ERGO_LAYER_HUD, {128, 96}, .radius = 80, .outline = 6, .colour = {1, 1, 1, 0.5f}});
    picture p = picture_draw(world, plain);
    for (int y = 0; y < p.height; y++) {
        for (int x = 0; x < p.width; x++) {
            double away = fabs(hypot(x + 0.5 - 128, y + 0.5 - 96) - 80);
            assert_near(picture_peak(p, x, y), 127.5 * fmin(fmax(3.5 - away, 0), 1), 1.5);
        }
    }
    picture_free(p);
}

static void layers_stack_in_order_whatever_the_order_of_calls(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    for (int layer = ERGO_LAYERS - 1; layer >= 0; layer--)
        draw_shape(world,
                   (ergo_shape){(ergo_layer)layer,
                                {256, 96},
                                {256 - 30 * (float)layer, 9},
                                .colour = {(float)(1 - layer % 2), (float)(layer % 2), 0, 1}});
    picture p = picture_draw(world, plain);
    for (int layer = 0; layer < ERGO_LAYERS; layer++) {
        picture_colour c = picture_at(p, 30 * layer + 15, 96);
        assert_true((layer % 2 ? c.g : c.r) > 200);
        assert_int_equal(layer % 2 ? c.r : c.g, 0);
    }
    picture_free(p);
}

static void text_is_aligned_and_as_wide_as_measured(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    float width = ergo_text_width("H\xc3\xa9H", 30);
    assert_near(width, ergo_text_width("HHH", 30), 0);
    assert_near(width, ergo_text_width("H\nHHH\nH", 30), 0);
    for (int halves = 0; halves <= 2; halves++) {
        ergo_text text = {ERGO_LAYER_HUD, "H\xc3\xa9H", {128, 40}, 30, .align = (float)halves / 2};
        assert_ok(world, ergo_draw_text(world, &text));
        picture_blot blot = lit(world, plain);
        assert_near(blot.x, 128 + width * (0.5f - text.align), 0.5);
        assert_near(blot.right - blot.left, width - 5, 5);
        assert_near(blot.top, 40, 2);
        assert_near(blot.bottom, 70, 2);
    }
}

static int lit_by_text(ergo_world *world, const char *text) {
    assert_ok(world,
              ergo_draw_text(world, &(ergo_text){ERGO_LAYER_HUD, text, {128, 40}, .height = 30}));
    return lit(world, plain).count;
}

static void an_accented_capital_is_drawn_as_its_small_letter(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    assert_int_equal(lit_by_text(world, "\xc3\x9c"), lit_by_text(world, "\xc3\xbc"));
    assert_int_not_equal(lit_by_text(world, "\xc3\x97"), lit_by_text(world, "\xc3\xb7"));
}

static picture text_picture(ergo_world *world, const char *text) {
    assert_ok(world,
              ergo_draw_text(world, &(ergo_text){ERGO_LAYER_HUD, text, {128, 40}, .align = 0.5f}));
    return picture_draw(world, plain);
}

static void control_characters_draw_as_the_text_that_they_stand_for(void **state) {
    (void)state;
    const char *const pairs[][2] = {
        {"AB\r\nC\r\n", "AB\nC"},
        {"AB\rC", "AB\nC"},
        {"A\r\n\r\nB\n\rC", "A\n\nB\n\nC"},
        {"\tA\tBCDE\tF\nGH\tI", "    A   BCDE    F\nGH  I"},
        {"G\001\a\b\v\f\033\177H\xc2\x80\xc2\x9fI", "GHI"},
        {"\xef\xbb\xbfG\xc2\xadH\xc2\xa0I", "GH I"},
        {"G\xe6\x97\xa5H\xc3", "G\xc2\xa9H\xf0\x9f\x99\x82"}, // a box for each
    };
    ergo_world *world = picture_world(1);
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        picture typed = text_picture(world, pairs[i][0]), clean = text_picture(world, pairs[i][1]);
        assert_true(picture_lit(clean, 128).count > 100);
        assert_int_equal(picture_differences(typed, clean), 0);
        assert_near(ergo_text_width(pairs[i][0], 20), ergo_text_width(pairs[i][1], 20), 0);
        picture_free(typed);
        picture_free(clean);
    }
}

static void the_field_keeps_its_shape_and_the_mouse_finds_what_is_drawn(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    const ergo_view views[] = {
        {.width = 400, .height = 96, .no_bloom = true},
        {.width = 128, .height = 301, .no_bloom = true},
        {.width = 200, .height = 200, .pan = {30, -20}, .zoom = 2, .no_bloom = true},
    };
    for (int i = 0; i < 3; i++) {
        draw_shape(world, (ergo_shape){ERGO_LAYER_ENEMIES, {170, 60}, .radius = 12});
        picture_blot blot = lit(world, views[i]);
        assert_near(blot.right - blot.left, blot.bottom - blot.top, 1);
        ergo_vec2 pixel = ergo_view_to_pixel(world, &views[i], (ergo_vec2){170, 60});
        assert_near(blot.x, pixel.x, 0.3);
        assert_near(blot.y, pixel.y, 0.3);
        ergo_vec2 field = ergo_view_to_field(world, &views[i], pixel);
        assert_near(field.x, 170, 1e-3);
        assert_near(field.y, 60, 1e-3);
    }
    assert_near(ergo_view_to_pixel(world, &views[2], (ergo_vec2){128 + 30, 96 - 20}).y, 100, 1e-3);

    // Half scale: the field is 128 x 96, between black bars.
    draw_shape(world, (ergo_shape){ERGO_LAYER_ENEMIES, {128, 96}, .radius = 2000});
    assert_spans(lit(world, (ergo_view){.width = 400, .height = 96}), 136, 0, 264, 96);
}

static picture lamp(ergo_world *world, ergo_layer layer, float light, ergo_view view) {
    draw_shape(world, (ergo_shape){layer, {128, 96}, .radius = 10, .colour = {0, light, 0, 1}});
    return picture_draw(world, view);
}

static void light_below_the_ship_blooms_in_its_own_hue_and_never_washes_out(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    picture glowing = lamp(world, ERGO_LAYER_HOSTILE, 2, (ergo_view){0});
    assert_true(picture_at(glowing, 128 + 14, 96).g > picture_at(glowing, 128 + 30, 96).g);
    assert_true(picture_at(glowing, 128 + 30, 96).g > 4);
    assert_int_equal(picture_at(glowing, 128 + 14, 96).r, 0);
    assert_near(picture_peak(glowing, 128 + 20.5, 96), picture_peak(glowing, 128, 96 - 20.5), 2);

    picture blinding = lamp(world, ERGO_LAYER_ENEMIES, 1000, (ergo_view){.bloom = 100});
    assert_true(picture_peak(blinding, 128 + 14, 96) < 210);
    picture off = lamp(world, ERGO_LAYER_HOSTILE, 2, plain);
    assert_int_equal(picture_peak(off, 128 + 14, 96), 0);
    picture ship = lamp(world, ERGO_LAYER_SHIP, 2, (ergo_view){0});
    assert_int_equal(picture_peak(ship, 128 + 14, 96), 0);
    picture_free(glowing);
    picture_free(blinding);
    picture_free(off);
    picture_free(ship);
}

static void triangles_join_without_a_seam_and_dim_towards_a_corner(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    ergo_triangle halves[] = {
        {ERGO_LAYER_ENEMIES, {{40, 40}, {140, 40}, {140, 100}}, .colour = {0.5f, 0.5f, 0.5f, 0.5f}},
        {ERGO_LAYER_ENEMIES, {{40, 40}, {40, 100}, {140, 100}}, .colour = {0.5f, 0.5f, 0.5f, 0.5f}},
    };
    for (int i = 0; i < 2; i++)
        assert_ok(world, ergo_draw_triangle(world, &halves[i]));
    picture p = picture_draw(world, plain);
    assert_spans(picture_lit(p, 100), 40, 40, 140, 100);
    assert_int_equal(picture_lit(p, 125).count, 100 * 60);
    assert_int_equal(picture_lit(p, 130).count, 0);
    picture_free(p);
    halves[0].dimming[0] = 1;
    assert_ok(world, ergo_draw_triangle(world, &halves[0]));
    p = picture_draw(world, plain);
    assert_near(picture_peak(p, 65, 42), 255 * sqrt(0.25 * 0.255), 2);
    picture_free(p);
}

static void clouds_repeat_and_a_globe_hides_those_behind_it(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    ergo_clouds mist = {.radius = 128, .cover = 1.2f, .colour = {0.2f, 0, 0, 1}};
    ergo_clouds globe = {ERGO_CLOUDS_GLOBE, .position = {128, 140}, .radius = 40,
                         .shining = 1,      .cover = 1.2f,          .colour = {0, 0.2f, 0, 1}};
    assert_ok(world, ergo_draw_clouds(world, &mist));
    assert_ok(world, ergo_draw_clouds(world, &globe));
    picture p = picture_draw(world, plain);
    int least = 255, most = 0;
    for (int x = 0; x < 128; x++) {
        int red = picture_at(p, x, 30).r;
        assert_near(picture_at(p, x + 128, 30).r, red, 2);
        least = red < least ? red : least;
        most = red > most ? red : most;
    }
    assert_true(least > 0 && most > least + 20);
    assert_true(picture_at(p, 128 + 38, 140).g > 0 && picture_at(p, 128 + 38, 140).r == 0);
    assert_true(picture_at(p, 128 + 50, 140).g == 0 && picture_at(p, 128 + 50, 140).r > 0);
    picture_free(p);
    assert_int_equal(lit(world, plain).count, 0);
    for (int i = 0; i <= ERGO_MAX_CLOUDS; i++)
        assert_int_equal(ergo_draw_clouds(world, &mist), i < ERGO_MAX_CLOUDS ? ERGO_OK : ERGO_FULL);
    picture_free(picture_draw(world, plain));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(lines_and_shapes_have_their_stated_size_and_last_one_frame),
        GL_TEST(a_large_outline_is_even_all_round),
        GL_TEST(triangles_join_without_a_seam_and_dim_towards_a_corner),
        GL_TEST(clouds_repeat_and_a_globe_hides_those_behind_it),
        GL_TEST(layers_stack_in_order_whatever_the_order_of_calls),
        GL_TEST(text_is_aligned_and_as_wide_as_measured),
        GL_TEST(an_accented_capital_is_drawn_as_its_small_letter),
        GL_TEST(control_characters_draw_as_the_text_that_they_stand_for),
        GL_TEST(the_field_keeps_its_shape_and_the_mouse_finds_what_is_drawn),
        GL_TEST(light_below_the_ship_blooms_in_its_own_hue_and_never_washes_out),
    };
    return RUN_GL_TESTS(tests);
}
