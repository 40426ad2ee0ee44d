// What a view offers for a player's options, and the timers.
#include "support/picture.h"

#include <math.h>

// Dichromats, after Brettel, Vienot and Mollon (1997), in linear sRGB: a colour is projected onto
// one of two planes, by its side of a third.
typedef struct {
    ergo_palette palette;
    double planes[2][3][3], normal[3];
} viewer;

// clang-format off
static const viewer viewers[] = {
    {ERGO_PALETTE_DEUTERANOPIA,
     {{{0.36477, 0.86381, -0.22858}, {0.26294, 0.64245, 0.09462}, {-0.02006, 0.02728, 0.99278}},
      {{0.37298, 0.88166, -0.25464}, {0.25954, 0.63506, 0.10540}, {-0.01980, 0.02784, 0.99196}}},
     {-0.00281, -0.00611, 0.00892}},
    {ERGO_PALETTE_PROTANOPIA,
     {{{0.14980, 1.19548, -0.34528}, {0.10764, 0.84864, 0.04372}, {0.00384, -0.00540, 1.00156}},
      {{0.14570, 1.16172, -0.30742}, {0.10816, 0.85291, 0.03892}, {0.00386, -0.00524, 1.00139}}},
     {0.00048, 0.00393, -0.00441}},
    {ERGO_PALETTE_TRITANOPIA,
     {{{1.01277, 0.13548, -0.14826}, {-0.01243, 0.86812, 0.14431}, {0.07589, 0.80500, 0.11911}},
      {{0.93678, 0.18979, -0.12657}, {0.06154, 0.81526, 0.12320}, {-0.37562, 1.12767, 0.24796}}},
     {0.03901, -0.02788, -0.01113}},
};
// clang-format on

// Of the built-in colours, in sRGB.
static const unsigned hues[ERGO_COLOURS] = {
    0xff1424, 0xff7400, 0xffdc00, 0x9cf800, 0x08e830, 0x00e4a8,
    0x00ccff, 0x1858ff, 0x8428ff, 0xf010f0, 0xff4c9c, 0xe4e8f4,
};

// In CIELAB, where 2.3 can just be noticed side by side.
static const double distinct = 10;

typedef struct {
    double l, a, b;
} lab;

static double dot(const double a[3], const double b[3]) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

static double linear(int byte) {
    return byte <= 10 ? byte / 255.0 / 12.92 : pow((byte / 255.0 + 0.055) / 1.055, 2.4);
}

static lab as_seen(const viewer *v, picture_colour c) {
    static const double to_xyz[3][3] = {
        {0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}};
    double light[] = {linear(c.r), linear(c.g), linear(c.b)}, seen[3], f[3];
    for (int i = 0; i < 3; i++)
        seen[i] = fmin(fmax(dot(v->planes[dot(v->normal, light) < 0][i], light), 0), 1);
    for (int i = 0; i < 3; i++)
        f[i] = cbrt(dot(to_xyz[i], seen));
    return (lab){116 * f[1] - 16, 500 * (f[0] - f[1]), 200 * (f[1] - f[2])};
}

static float channel(unsigned hue, int shift) {
    return powf((float)(hue >> shift & 0xff) / 255, 2);
}

static double nearest_pair(ergo_world *world, ergo_layer layer, const viewer *v,
                           ergo_palette palette) {
    for (int i = 0; i < ERGO_COLOURS; i++) {
        ergo_rgba colour = {channel(hues[i], 16), channel(hues[i], 8), channel(hues[i], 0), 1};
        ergo_shape patch = {layer, {(float)(20 * i + 10), 96}, .radius = 8, .colour = colour};
        assert_ok(world, ergo_draw_shape(world, &patch));
    }
    picture p = picture_draw(world, (ergo_view){.no_bloom = true, .palette = palette});
    double nearest = HUGE_VAL;
    for (int i = 0; i < ERGO_COLOURS; i++) {
        lab one = as_seen(v, picture_at(p, 20 * i + 10, 96));
        assert_true(one.l > 38); // 3:1 against black
        for (int j = 0; j < i; j++) {
            lab other = as_seen(v, picture_at(p, 20 * j + 10, 96));
            nearest =
                fmin(nearest, hypot(one.l - other.l, hypot(one.a - other.a, one.b - other.b)));
        }
    }
    picture_free(p);
    return nearest;
}

static void each_palette_keeps_all_twelve_colours_apart_for_its_viewer(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    for (const viewer *v = viewers; v < viewers + 3; v++) {
        double usual = nearest_pair(world, ERGO_LAYER_HOSTILE, v, ERGO_PALETTE_USUAL);
        assert_true(usual < distinct);
        const ergo_layer layers[] = {ERGO_LAYER_ENEMIES, ERGO_LAYER_HOSTILE, ERGO_LAYER_HUD};
        for (int i = 0; i < 3; i++) {
            double helped = nearest_pair(world, layers[i], v, v->palette);
            print_message("palette %d: from %.1f to %.1f\n", v->palette, usual, helped);
            assert_true(helped > distinct);
        }
    }
}

static picture disc(ergo_world *world, ergo_layer layer, ergo_view view) {
    ergo_shape shape = {layer, {170, 60}, .radius = 20, .colour = {0.5f, 0.5f, 0.5f, 1}};
    assert_ok(world, ergo_draw_shape(world, &shape));
    return picture_draw(world, view);
}

static void a_render_scale_saves_memory_moves_nothing_and_spares_the_ship(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    const ergo_view whole = {.width = 401, .height = 203, .no_bloom = true};
    picture ship = disc(world, ERGO_LAYER_SHIP, whole);
    picture_blot wanted = picture_lit(ship, 100);
    size_t bytes = ergo_world_info(world).gpu_bytes;
    for (int percent = 25; percent < 100; percent += 30) {
        ergo_view view = whole;
        view.render_scale = (float)percent / 100;
        picture enemy = disc(world, ERGO_LAYER_ENEMIES, view);
        picture_blot blot = picture_lit(enemy, 100);
        assert_near(blot.x, wanted.x, 0.3);
        assert_near(blot.y, wanted.y, 0.3);
        assert_near(blot.right - blot.left, wanted.right - wanted.left, 3);
        assert_true(ergo_world_info(world).gpu_bytes < bytes);
        picture same_ship = disc(world, ERGO_LAYER_SHIP, view);
        assert_int_equal(picture_differences(same_ship, ship), 0);
        picture_free(enemy);
        picture_free(same_ship);
    }
    picture_free(ship);
}

static void timers_run_only_while_they_are_on(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    ergo_pass_time times[ERGO_MAX_PASSES];
    for (int round = 0; round < 3; round++) {
        ergo_world_time_passes(world, round == 1);
        picture_free(picture_draw(world, (ergo_view){0}));
        assert_int_equal(ergo_world_pass_times(world, times) > 0, round == 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(each_palette_keeps_all_twelve_colours_apart_for_its_viewer),
        GL_TEST(a_render_scale_saves_memory_moves_nothing_and_spares_the_ship),
        GL_TEST(timers_run_only_while_they_are_on),
    };
    return RUN_GL_TESTS(tests);
}
