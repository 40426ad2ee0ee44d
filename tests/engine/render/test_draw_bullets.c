// Where bullets are drawn, in what order, and how they read.
#include "support/picture.h"
#include "support/random.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const ergo_view plain = {.no_bloom = true};

static void spawn(ergo_world *world, ergo_bullet bullet) {
    assert_ok(world, ergo_spawn(world, &bullet));
}

static void place(ergo_world *world, float x, float y, ergo_style style, ergo_colour colour) {
    spawn(world, (ergo_bullet){{x, y}, .style = style, .colour = colour, .at_rest = true});
}

static picture_blot lit_at_lag(ergo_world *world, float lag) {
    picture p = picture_draw(world, (ergo_view){.lag = lag, .no_bloom = true});
    picture_blot blot = picture_lit(p, 8);
    picture_free(p);
    return blot;
}

static picture_colour colour_at(ergo_world *world, double x, double y) {
    picture p = picture_draw(world, plain);
    picture_colour colour = picture_at(p, x, y);
    picture_free(p);
    return colour;
}

static void assert_centred(picture_blot blot, double x, double y) {
    assert_true(blot.count > 0);
    assert_near(blot.x, x, 0.2);
    assert_near(blot.y, y, 0.2);
}

static void a_new_bullet_shows_only_where_it_is_born_and_then_moves_evenly(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    const ergo_style styles[] = {ERGO_STYLE_ORB, picture_style(world, ERGO_STYLE_ORB, 3)};
    // With room for one bullet, the later ones take over from a dead one.
    for (int round = 0; round < 4; round++) {
        float x = 40 + 30 * (float)round, y = 150 - 35 * (float)round;
        spawn(world,
              (ergo_bullet){{x, y}, .speed = 20, .lifetime_ticks = 3, .style = styles[round % 2]});
        assert_int_equal(lit_at_lag(world, 0.5f).count, 0);
        for (int moves = 0; moves < 3; moves++) {
            test_step(world, NULL, 1);
            for (int quarters = 0; quarters <= 4; quarters++)
                assert_centred(lit_at_lag(world, (float)quarters / 4),
                               (double)x + 20 * fmax(moves - quarters / 4.0, 0), (double)y);
        }
        test_step(world, NULL, 3);
    }
}

static void a_delayed_bullet_is_unseen(void **state) {
    (void)state;
    ergo_world *world = picture_world(4);
    spawn(world, (ergo_bullet){{100, 80}, .delay_ticks = 5, .at_rest = true});
    test_step(world, NULL, 4);
    assert_int_equal(lit_at_lag(world, 0).count, 0);
    test_step(world, NULL, 3);
    assert_centred(lit_at_lag(world, 0), 100, 80);
}

static void a_frozen_scene_keeps_its_pixels_while_others_die(void **state) {
    (void)state;
    ergo_world *world = picture_world(600);
    const ergo_style styles[] = {
        picture_style(world, ERGO_STYLE_ORB, 20),
        picture_style(world, ERGO_STYLE_STAR, 20),
        picture_style(world, ERGO_STYLE_PELLET, 3),
    };
    test_random random = {1};
    for (int i = 0; i < 200; i++) {
        place(world, (float)random_between(&random, 90, 160),
              (float)random_between(&random, 60, 130), styles[i % 3], 1 + i % ERGO_COLOURS);
        // Between them in birth order, and out of sight in the margin.
        for (int j = 0; j < 2; j++)
            spawn(world, (ergo_bullet){{-50, 0},
                                       .lifetime_ticks = 1 + random_below(&random, 80),
                                       .at_rest = true});
    }
    test_step(world, NULL, 1);
    ergo_view view = {.width = 128, .height = 96};
    picture first = picture_draw(world, view);
    for (int frame = 0; frame < 100; frame++) {
        test_step(world, NULL, 1);
        view.lag = (float)random_between(&random, 0, 1);
        picture later = picture_draw(world, view);
        assert_int_equal(picture_differences(first, later), 0);
        picture_free(later);
    }
    assert_int_equal(ergo_world_stats(world).bullets, 200);
    picture_free(first);
}

static void assert_blue_on_top(ergo_world *world, double x, double y) {
    picture_colour colour = colour_at(world, x, y);
    assert_true(colour.b > colour.r + 60);
}

static void small_bullets_draw_over_large_and_new_over_old(void **state) {
    (void)state;
    ergo_world *world = picture_world(16);
    const float sizes[] = {3, 10, 20, 40};
    ergo_style styles[4];
    for (int i = 0; i < 4; i++)
        styles[i] = picture_style(world, ERGO_STYLE_PELLET, sizes[i]);
    // Each probe lies in the coloured band of a blue bullet, with a red one in the same place.
    for (int i = 0; i < 4; i++) {
        float x = 32.5f + 60 * (float)i - 0.3f * sizes[i];
        place(world, x, 40.5f, styles[i], ERGO_COLOUR_RED);
        place(world, x, 40.5f, styles[i], ERGO_COLOUR_BLUE);
        place(world, x, 130.5f, styles[i], ERGO_COLOUR_BLUE);
        if (i < 3)
            place(world, x + 0.3f * (sizes[i] - sizes[i + 1]), 130.5f, styles[i + 1],
                  ERGO_COLOUR_RED);
    }
    test_step(world, NULL, 1);
    for (int i = 0; i < 4; i++) {
        assert_blue_on_top(world, 32.5 + 60 * i, 40.5);
        assert_blue_on_top(world, 32.5 + 60 * i, 130.5);
    }
    assert_int_equal(picture_stats(world).bullet_splats, 3);
    assert_int_equal(picture_stats(world).bullet_quads, 12);
}

static void a_bullet_flares_in_unless_its_style_says_not_to(void **state) {
    (void)state;
    ergo_world *world = picture_world(4);
    ergo_style_desc orb;
    assert_ok(world, ergo_style_get(world, ERGO_STYLE_ORB, &orb));
    const ergo_style styles[] = {ERGO_STYLE_ORB, picture_style(world, ERGO_STYLE_ORB, orb.size)};
    int newborn[2], settled[2];
    for (int i = 0; i < 2; i++) {
        spawn(world,
              (ergo_bullet){{100, 80}, .lifetime_ticks = 20, .style = styles[i], .at_rest = true});
        test_step(world, NULL, 1);
        newborn[i] = lit_at_lag(world, 0).count;
        test_step(world, NULL, 15);
        settled[i] = lit_at_lag(world, 0).count;
        test_step(world, NULL, 10);
    }
    assert_true(newborn[0] > 2 * settled[0]);
    assert_int_equal(newborn[1], settled[0]);
    assert_int_equal(settled[1], settled[0]);
}

static void a_sprite_points_along_its_travel_plus_its_spin(void **state) {
    (void)state;
    ergo_world *world = picture_world(4);
    ergo_style needle = picture_style(world, ERGO_STYLE_NEEDLE, 60);
    spawn(world,
          (ergo_bullet){{128, 90}, .velocity = {0, 1}, .spin_turns = 0.125f, .style = needle});
    test_step(world, NULL, 1);
    picture_blot down = lit_at_lag(world, 0);
    assert_near(down.bottom - down.top, 58, 3);
    assert_true(down.right - down.left < 16);

    // An eighth of a turn on from down is down and to the left.
    test_step(world, NULL, 1);
    assert_true(colour_at(world, 128 - 10, 91 + 10).r > 0 || colour_at(world, 118, 101).b > 0);
    assert_int_equal(colour_at(world, 128 + 10, 91 + 10).r, 0);

    test_step(world, NULL, 1);
    picture_blot across = lit_at_lag(world, 0);
    assert_near(across.right - across.left, 58, 3);
    picture_blot between = lit_at_lag(world, 1);
    assert_near(between.right - between.left, between.bottom - between.top, 1);
}

static void hostile_bullets_keep_their_contrast_inside_an_explosion(void **state) {
    (void)state;
    ergo_world *world = picture_world(16);
    ergo_style orb = picture_style(world, ERGO_STYLE_ORB, 16);
    for (int colour = 1; colour <= ERGO_COLOURS; colour++)
        place(world, 20 * (float)colour, 96, orb, colour);
    test_step(world, NULL, 1);
    ergo_shape blast = {ERGO_LAYER_PARTICLES, {128, 96}, .radius = 200, .colour = {50, 50, 50, 1}};
    assert_ok(world, ergo_draw_shape(world, &blast));
    picture p = picture_draw(world, (ergo_view){0});
    assert_true(picture_peak(p, 128, 10) > 240);
    for (int colour = 1; colour <= ERGO_COLOURS; colour++) {
        double core = picture_luminance(p, 20 * colour, 96);
        double surroundings = picture_luminance(p, 20 * colour, 96 + 10);
        assert_true((core + 0.05) / (surroundings + 0.05) >= 3);
    }
    picture_free(p);
}

static void shots_lie_under_hostile_bullets_and_are_dimmer_in_grey(void **state) {
    (void)state;
    ergo_world *world = picture_world(4);
    ergo_style orb = picture_style(world, ERGO_STYLE_ORB, 24);
    ergo_bullet shot = {{60, 96},
                        .style = picture_style(world, ERGO_STYLE_BOLT, 24),
                        .colour = ERGO_COLOUR_WHITE,
                        .side = ERGO_FRIENDLY,
                        .at_rest = true};
    place(world, 128, 96, orb, ERGO_COLOUR_RED);
    place(world, 200, 96, orb, ERGO_COLOUR_RED);
    spawn(world, shot);
    shot.position.x = 128;
    spawn(world, shot);
    test_step(world, NULL, 1);
    picture p = picture_draw(world, plain);
    for (int x = -8; x <= 8; x++)
        assert_int_equal(picture_at(p, 128 + x, 98).g, picture_at(p, 200 + x, 98).g);
    assert_true(picture_peak(p, 66, 96) > 30);
    assert_true(picture_luminance(p, 200, 96) > 3 * picture_luminance(p, 60, 96));
    picture_free(p);
}

static picture_blot lit_alone(ergo_world *world, ergo_bullet bullet, ergo_view view) {
    assert_ok(world, ergo_world_reset(world, 1));
    bullet.position = (ergo_vec2){128, 96};
    bullet.at_rest = true;
    spawn(world, bullet);
    test_step(world, NULL, 12);
    picture p = picture_draw(world, view);
    picture_blot blot = picture_lit(p, 8);
    picture_free(p);
    return blot;
}

// Each pair is one size, as a sprite or as a dot, and has one hitbox.
static void a_scaled_bullet_looks_like_a_style_of_that_size(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    const float sizes[][2] = {{16, 64}, {2, 32}, {32, 2}};
    for (int i = 0; i < 3; i++)
        for (int outlines = 0; outlines < 2; outlines++) {
            ergo_style styles[2];
            for (int j = 0; j < 2; j++)
                assert_ok(world,
                          ergo_style_create(
                              world, &(ergo_style_desc){.size = sizes[i][j], .radius = sizes[i][j]},
                              &styles[j]));
            ergo_view view = {.no_bloom = true, .hitboxes = outlines && i < 2};
            float scale = sizes[i][1] / sizes[i][0];
            picture_blot own = lit_alone(world, (ergo_bullet){.style = styles[1]}, view);
            picture_blot scaled =
                lit_alone(world, (ergo_bullet){.style = styles[0], .scale = scale}, view);
            assert_true(own.count > 0 && abs(scaled.count - own.count) <= 4);
            assert_int_equal(scaled.right - scaled.left, own.right - own.left);
        }
}

static void sprites_dots_and_lasers_dim_with_their_opacity(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    picture_sampler all = picture_one_of_each(world);
    for (int kind = 0; kind < 5; kind++) {
        const float opacities[] = {1, 0.3f, 0.05f, 1e-6f};
        double brighter = INFINITY;
        for (int i = 0; i < 4; i++) {
            assert_ok(world, ergo_world_reset(world, 1));
            all.bullets[kind].opacity = opacities[i];
            spawn(world, all.bullets[kind]);
            test_step(world, NULL, 4);
            picture p = picture_draw(world, plain);
            double sum = 0;
            for (int byte = 0; byte < 3 * p.width * p.height; byte++)
                sum += p.bytes[byte];
            assert_true(sum < brighter);
            assert_int_equal(picture_lit(p, 8).count > 0, i < 3);
            brighter = sum;
            picture_free(p);
        }
    }
}

static void scale_and_opacity_are_drawn_between_ticks(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    const char *const scripts[] = {"ease scale to 5 over 2; ease opacity to 0.5 over 2",
                                   "scale = 4; opacity = 0.625"};
    picture pictures[2];
    for (int i = 0; i < 2; i++) {
        char text[256];
        int size =
            snprintf(text, sizeof text, "pattern main { fire orb, speed: 0 { %s } }", scripts[i]);
        ergo_emitter_desc emitter = {.position = {128, 96}};
        assert_ok(world, ergo_world_reset(world, 1));
        assert_ok(world,
                  ergo_pattern_load_memory(world, "t.spell", text, (size_t)size, &emitter.pattern));
        assert_ok(world, ergo_emitter_start(world, &emitter, NULL));
        test_step(world, NULL, 4);
        pictures[i] = picture_draw(world, (ergo_view){.lag = 0.5f, .no_bloom = true});
    }
    assert_true(picture_lit(pictures[1], 8).count > 1000);
    assert_int_equal(picture_differences(pictures[0], pictures[1]), 0);
    picture_free(pictures[0]);
    picture_free(pictures[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_new_bullet_shows_only_where_it_is_born_and_then_moves_evenly),
        GL_TEST(a_delayed_bullet_is_unseen),
        GL_TEST(a_frozen_scene_keeps_its_pixels_while_others_die),
        GL_TEST(small_bullets_draw_over_large_and_new_over_old),
        GL_TEST(a_bullet_flares_in_unless_its_style_says_not_to),
        GL_TEST(a_sprite_points_along_its_travel_plus_its_spin),
        GL_TEST(hostile_bullets_keep_their_contrast_inside_an_explosion),
        GL_TEST(shots_lie_under_hostile_bullets_and_are_dimmer_in_grey),
        GL_TEST(a_scaled_bullet_looks_like_a_style_of_that_size),
        GL_TEST(sprites_dots_and_lasers_dim_with_their_opacity),
        GL_TEST(scale_and_opacity_are_drawn_between_ticks),
    };
    return RUN_GL_TESTS(tests);
}
