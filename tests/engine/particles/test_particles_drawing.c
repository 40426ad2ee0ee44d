// How particles are drawn, as quads and as splats.
#include "support/particles.h"
#include "support/picture.h"

static ergo_world *small_world(void) {
    return test_world((ergo_world_desc){.field_size = {256, 192},
                                        .bullet_capacity = 16,
                                        .particle_capacity = TEST_PARTICLES,
                                        .no_grid = true});
}

typedef struct {
    picture_blot blot;
    double light; // of green, summed over the picture; the display's curve is a square
    picture_colour middle;
    ergo_frame_stats stats;
} sight;

static sight look(ergo_world *world, float lag, float exposure) {
    picture p =
        picture_draw(world, (ergo_view){.lag = lag, .exposure = exposure, .no_bloom = true});
    sight seen = {picture_lit(p, 8), 0, picture_at(p, 128, 96), picture_stats(world)};
    for (int y = 0; y < p.height; y++)
        for (int x = 0; x < p.width; x++)
            seen.light += pow(picture_at(p, x, y).g / 255.0, 2) / (double)exposure;
    picture_free(p);
    return seen;
}

// Shows one burst for one tick.
static sight look_at_dots(ergo_world *world, ergo_burst_desc burst, float exposure) {
    burst.position = (ergo_vec2){128.3f, 96.4f};
    burst.life_ticks = 1;
    burst.steady = true;
    add_burst(world, burst);
    test_step(world, NULL, 1);
    return look(world, 0, exposure);
}

// A parabola's mean is 2/3 of its peak, along and across.
static void quads_and_splats_carry_equal_light(void **state) {
    (void)state;
    ergo_world *world = small_world();
    const float sizes[] = {1, 2, 3, 4, 6, 8, 8.25f, 12};
    for (size_t i = 0; i < sizeof sizes / sizeof sizes[0]; i++) {
        ergo_burst_desc burst = {
            .scatter = {100, 80}, .count = 20, .max_speed = 1, .size = sizes[i], .colour.g = 0.25f};
        sight seen = look_at_dots(world, burst, 1);
        assert_int_equal(seen.stats.particle_quads, sizes[i] > 8 ? 20 : 0);
        assert_int_equal(seen.stats.particle_quads + seen.stats.particle_splats, 20);
        assert_near(seen.light / (20 * 0.25 * pow((double)sizes[i] * 2 / 3, 2)), 1, 0.03);
    }
}

// A paraboloid with the light of a parabola each way: its mean is pi/8 of its peak, and theirs 4/9.
static void assert_round(picture p, double size, double green) {
    const double peak = green * (4.0 / 9) / (acos(-1) / 8);
    for (int y = 66; y < 126; y++) {
        for (int x = 98; x < 158; x++) {
            double light = 0;
            for (int down = 0; down < 8; down++)
                for (int across = 0; across < 8; across++) {
                    double r = hypot(x + (across + 0.5) / 8 - 128, y + (down + 0.5) / 8 - 96);
                    light += peak * fmax(1 - pow(2 * r / size, 2), 0) / 64;
                }
            assert_near(pow(picture_at(p, x, y).g / 255.0, 2), light, 0.06 * peak);
            if (hypot(x + 0.5 - 128, y + 0.5 - 96) > size / 2 + 1)
                assert_int_equal(picture_at(p, x, y).g, 0);
        }
    }
}

static void a_dot_is_round_as_a_quad_and_as_a_splat_whichever_way_it_goes(void **state) {
    (void)state;
    ergo_world *world = small_world();
    const struct {
        float size;
        bool splat;
    } dots[] = {{4, true}, {7, true}, {9, false}, {40, false}};
    for (size_t i = 0; i < 2 * sizeof dots / sizeof *dots; i++) {
        ergo_burst_desc dot = {.count = 1, .life_ticks = 1, .steady = true};
        dot.size = dots[i / 2].size;
        dot.colour.g = 0.4f;
        dot.velocity = i % 2 ? (ergo_vec2){3, 2} : (ergo_vec2){0, 0};
        dot.position = (ergo_vec2){128 - dot.velocity.x, 96 - dot.velocity.y};
        add_burst(world, dot);
        test_step(world, NULL, 1);
        picture p = picture_draw(world, (ergo_view){.no_bloom = true});
        assert_int_equal(picture_stats(world).particle_splats, dots[i / 2].splat);
        assert_round(p, (double)dot.size, 0.4);
        picture_free(p);
    }
}

// Its light is full for half its life, and then falls as a square to reach 0 a tick after its last.
static void a_particle_is_lit_in_every_tick_of_its_life_and_no_other(void **state) {
    (void)state;
    ergo_world *world = small_world();
    for (int life = 1; life <= 5; life++) {
        add_burst(world, (ergo_burst_desc){.position = {100, 96},
                                           .velocity = {4, 0},
                                           .count = 1,
                                           .life_ticks = life,
                                           .size = 12,
                                           .colour.g = 0.4f});
        for (int age = 1; age <= life + 1; age++) {
            test_step(world, NULL, 1);
            double fade = fmin(2 - 2.0 * age / (life + 1), 1);
            double length = 12 + 4 * pow(0.96, age - 1) * fmin(age, 3);
            double light = 0.4 * fade * fade * length * 12 * 4 / 9;
            assert_near(look(world, 0, 1).light, light, 0.04 * light);
        }
    }
}

static void a_large_particle_is_drawn_whole_among_many_others(void **state) {
    (void)state;
    ergo_world *world = small_world();
    const ergo_burst_desc large = {.count = 1, .size = 80, .colour.g = 0.25f};
    sight alone = look_at_dots(world, large, 1);
    assert_near(alone.blot.count, acos(-1) * 40 * 40, 100);
    for (int size = 6; size <= 9; size += 3) {
        add_burst(world, (ergo_burst_desc){.position = {20, 20},
                                           .count = 9000,
                                           .size = (float)size,
                                           .life_ticks = 1,
                                           .colour.r = 1e-6f,
                                           .steady = true});
        sight seen = look_at_dots(world, large, 1);
        assert_int_equal(seen.stats.particle_quads, size > 8 ? 9001 : 1);
        assert_near(seen.light, alone.light, 1e-6);
    }

    picture first = picture_draw(world, (ergo_view){0});
    picture second = picture_draw(world, (ergo_view){0});
    assert_int_equal(picture_differences(first, second), 0);
    picture_free(first);
    picture_free(second);
}

static void piled_splats_add_up_keep_their_hue_and_never_wrap(void **state) {
    (void)state;
    ergo_world *world = small_world();
    const float dim = 0.15f;
    sight one =
        look_at_dots(world, (ergo_burst_desc){.count = 1, .size = 3, .colour = {12, 3, 6, 1}}, dim);
    sight many = look_at_dots(
        world, (ergo_burst_desc){.count = 96, .size = 3, .colour = {0.125f, 0.03125f, 0.0625f, 1}},
        dim);
    assert_near(many.middle.r, one.middle.r, 1);
    assert_near(many.middle.g, one.middle.g, 1);
    assert_near(many.middle.b, one.middle.b, 1);

    sight pile = look_at_dots(
        world, (ergo_burst_desc){.count = 3000, .size = 3, .colour = {1, 0.25f, 0, 1}}, dim);
    assert_true(pile.middle.r >= one.middle.r);
    assert_near(pile.middle.g, pile.middle.r / 2.0, 2);

    for (int size = 3; size <= 6; size += 3) {
        ergo_burst_desc blinding = {
            .count = 9000, .size = (float)size, .colour = {1000, 1000, 1000, 1}};
        sight seen = look_at_dots(world, blinding, 1);
        assert_true(seen.middle.r > 240 && seen.middle.g > 240 && seen.middle.b > 240);
    }
}

// Blue is at the top of a pixel's first word, which so wraps to zero in one pixel of 2,048.
static void bright_splats_leave_no_pixel_dark(void **state) {
    (void)state;
    ergo_world *world = small_world();
    look_at_dots(
        world,
        (ergo_burst_desc){.scatter = {88, 72}, .count = TEST_PARTICLES, .size = 4, .colour.b = 20},
        1);
    picture p = picture_draw(world, (ergo_view){.no_bloom = true});
    for (int y = 28; y < p.height - 28; y++)
        for (int x = 44; x < p.width - 44; x++)
            assert_in_range(picture_at(p, x, y).b, 200, 255);
    picture_free(p);
}

static void a_particle_moves_evenly_between_ticks(void **state) {
    (void)state;
    ergo_world *world = small_world();
    add_burst(
        world,
        (ergo_burst_desc){
            .position = {100, 50}, .velocity = {9, 5}, .count = 1, .size = 3, .steady = true});
    for (int tick = 1; tick <= 2; tick++) {
        test_step(world, NULL, 1);
        for (int quarter = 0; quarter <= 4; quarter++) {
            picture_blot blot = look(world, (float)quarter / 4, 0.4f).blot;
            assert_near(blot.x, 100 + 9 * (tick - quarter / 4.0), 0.3);
            assert_near(blot.y, 50 + 5 * (tick - quarter / 4.0), 0.3);
        }
    }
}

static sight look_at_streak(ergo_world *world, ergo_vec2 velocity, int life_ticks) {
    add_burst(world, (ergo_burst_desc){.position = {30, 30},
                                       .velocity = velocity,
                                       .count = 1,
                                       .life_ticks = life_ticks,
                                       .colour.g = 0.5f});
    test_step(world, NULL, 5);
    sight seen = look(world, 0, 1);
    test_step(world, NULL, life_ticks);
    return seen;
}

static void streaks_point_along_their_travel_stretch_and_fade(void **state) {
    (void)state;
    ergo_world *world = small_world();
    sight fast = look_at_streak(world, (ergo_vec2){20, 0}, 12);
    sight slow = look_at_streak(world, (ergo_vec2){5, 0}, 12);
    sight down = look_at_streak(world, (ergo_vec2){0, 5}, 12);
    sight slant = look_at_streak(world, (ergo_vec2){3, 4}, 12);
    int slow_length = slow.blot.right - slow.blot.left;
    assert_true(fast.blot.right - fast.blot.left > 3 * slow_length);
    assert_true(slow_length > 3 * (slow.blot.bottom - slow.blot.top));
    assert_int_equal(down.blot.bottom - down.blot.top, slow_length);
    assert_near(slant.blot.right - slant.blot.left, slow_length * 0.6, 2.5);
    assert_near(slant.blot.bottom - slant.blot.top, slow_length * 0.8, 2.5);
    assert_near(slant.light / slow.light, 1, 0.03);

    assert_true(look_at_streak(world, (ergo_vec2){5, 0}, 6).light < slow.light / 3);
    sight still = look_at_streak(world, (ergo_vec2){0.5f, 0}, 12);
    assert_true(still.light / still.blot.count < slow.light / slow.blot.count / 3);
}

static void a_huge_explosion_keeps_its_colour(void **state) {
    (void)state;
    ergo_world *world = small_world();
    add_burst(world, (ergo_burst_desc){.position = {128, 96},
                                       .count = 30000,
                                       .max_speed = 9,
                                       .colour = {2, 0.2f, 0, 1}});
    test_step(world, NULL, 8);
    picture_colour middle = look(world, 0, 1).middle;
    assert_true(middle.r > 60 && middle.g < middle.r * 2 / 3 && middle.b < middle.r / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(quads_and_splats_carry_equal_light),
        GL_TEST(a_dot_is_round_as_a_quad_and_as_a_splat_whichever_way_it_goes),
        GL_TEST(a_particle_is_lit_in_every_tick_of_its_life_and_no_other),
        GL_TEST(a_large_particle_is_drawn_whole_among_many_others),
        GL_TEST(piled_splats_add_up_keep_their_hue_and_never_wrap),
        GL_TEST(bright_splats_leave_no_pixel_dark),
        GL_TEST(a_particle_moves_evenly_between_ticks),
        GL_TEST(streaks_point_along_their_travel_stretch_and_fade),
        GL_TEST(a_huge_explosion_keeps_its_colour),
    };
    return RUN_GL_TESTS(tests);
}
