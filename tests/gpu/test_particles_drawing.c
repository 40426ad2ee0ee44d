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
    const float sizes[] = {1, 2, 3, 4, 4.25f, 6, 12};
    for (size_t i = 0; i < sizeof sizes / sizeof sizes[0]; i++) {
        ergo_burst_desc burst = {
            .scatter = {100, 80}, .count = 20, .max_speed = 1, .size = sizes[i], .colour.g = 0.25f};
        sight seen = look_at_dots(world, burst, 1);
        assert_int_equal(seen.stats.particle_quads, sizes[i] > 4 ? 20 : 0);
        assert_int_equal(seen.stats.particle_quads + seen.stats.particle_splats, 20);
        assert_near(seen.light / (20 * 0.25 * pow((double)sizes[i] * 2 / 3, 2)), 1, 0.03);
    }
}

static void large_particles_beyond_the_quads_limit_are_splatted(void **state) {
    (void)state;
    ergo_world *world = small_world();
    ergo_burst_desc burst = {
        .scatter = {120, 90}, .count = 20000, .size = 6, .colour.g = 1 / 64.0f};
    sight seen = look_at_dots(world, burst, 1);
    assert_int_equal(seen.stats.particle_quads, 8192);
    assert_int_equal(seen.stats.particle_splats, 20000 - 8192);
    assert_near(seen.light / (20000 / 64.0 * 16), 1, 0.03);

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
    look_at_dots(world,
                 (ergo_burst_desc){
                     .scatter = {130, 100}, .count = TEST_PARTICLES, .size = 4, .colour.b = 20},
                 1);
    picture p = picture_draw(world, (ergo_view){.no_bloom = true});
    for (int y = 8; y < p.height - 8; y++)
        for (int x = 8; x < p.width - 8; x++)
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
        GL_TEST(large_particles_beyond_the_quads_limit_are_splatted),
        GL_TEST(piled_splats_add_up_keep_their_hue_and_never_wrap),
        GL_TEST(bright_splats_leave_no_pixel_dark),
        GL_TEST(a_particle_moves_evenly_between_ticks),
        GL_TEST(streaks_point_along_their_travel_stretch_and_fade),
        GL_TEST(a_huge_explosion_keeps_its_colour),
    };
    return RUN_GL_TESTS(tests);
}
