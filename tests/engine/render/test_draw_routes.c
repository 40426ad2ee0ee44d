// A frame's short cuts: that they are taken, and how near they stay to the long way round.
#include "support/picture.h"

#include <stb/stb_image.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 256,
    HEIGHT = 192,
    BLOCK = 8,
};

// In levels of 255: of every channel without its sign, and the worst of a block's averages.
typedef struct {
    double mean, block;
} difference;

// As docs/rendering.md states them.
static const difference through_targets = {2, 10}, packed_flares = {2, 12}, straight = {4, 50};

// Between the middle of `p` and all of `wanted`.
static void assert_within(picture p, picture wanted, difference most, const char *name) {
    int left = (p.width - WIDTH) / 2, top = (p.height - HEIGHT) / 2;
    int sums[HEIGHT / BLOCK][WIDTH / BLOCK][3] = {0};
    difference found = {0};
    for (int i = 0; i < WIDTH * HEIGHT * 3; i++) {
        int x = i / 3 % WIDTH, y = i / 3 / WIDTH;
        int gap = p.bytes[((top + y) * p.width + left + x) * 3 + i % 3] - wanted.bytes[i];
        int *sum = &sums[y / BLOCK][x / BLOCK][i % 3];
        *sum += gap;
        found.mean += abs(gap) / (3.0 * WIDTH * HEIGHT);
        if (x % BLOCK == BLOCK - 1 && y % BLOCK == BLOCK - 1)
            found.block = fmax(found.block, abs(*sum) / (double)(BLOCK * BLOCK));
    }
    print_message("%s: off by %.2f, and %.1f in a block\n", name, found.mean, found.block);
    assert_true(found.mean <= most.mean && found.block <= most.block);
}

// The references were drawn with all light blended in HDR targets, and a bloom of every octave.
static void assert_like_reference(ergo_world *world, ergo_view view, difference most,
                                  const char *name) {
    char path[512];
    snprintf(path, sizeof path, SOURCE_FOLDER "/tests/engine/render/references/%s.png", name);
    picture p = picture_draw(world, view), wanted = {0};
    wanted.bytes = stbi_load(path, &wanted.width, &wanted.height, NULL, 3);
    assert_true(wanted.bytes && wanted.width == WIDTH && wanted.height == HEIGHT);
    assert_within(p, wanted, most, name);
    stbi_image_free(wanted.bytes);
    picture_free(p);
}

static void scatter(ergo_world *world, ergo_style style, ergo_colour colour, int count) {
    ergo_volley volley = {{{128, 96}, .speed = 1, .style = style, .colour = colour},
                          .count = count,
                          .scatter = {128, 96},
                          .scatter_turns = 0.5f};
    assert_ok(world, ergo_fire(world, &volley));
}

// Half of them are still flaring.
static void scatter_every_crisp_style(ergo_world *world, int each) {
    for (int wave = 0; wave < 2; wave++) {
        for (ergo_style style = ERGO_STYLE_ORB; style <= ERGO_STYLE_DISC; style++)
            scatter(world, style, 1 + (style + 5 * wave) % ERGO_COLOURS, each);
        test_step(world, NULL, wave ? 4 : 10);
    }
}

static void sprinkle(ergo_world *world, ergo_vec2 centre, float spread, int count, float size) {
    ergo_burst_desc burst = {centre,
                             .scatter = {spread, spread},
                             .count = count,
                             .max_speed = 3,
                             .life_ticks = 100,
                             .size = size,
                             .steady = true,
                             .colour = {1.5f, 0.6f, 0.2f, 1}};
    assert_ok(world, ergo_burst(world, &burst));
}

static const ergo_view plain = {.no_bloom = true}, large = {.width = 960, .height = 720};

static void bullets_match_their_references(void **state) {
    (void)state;
    ergo_world *world = picture_world(400);
    scatter(world, ERGO_STYLE_DISC, ERGO_COLOUR_RED, 240);
    test_step(world, NULL, 12);
    assert_like_reference(world, plain, straight, "discs");
    assert_ok(world, ergo_world_reset(world, 1));
    scatter_every_crisp_style(world, 2);
    assert_like_reference(world, plain, straight, "medley");
    assert_like_reference(world, (ergo_view){0}, through_targets, "small-bloom");
    assert_like_reference(world, large, through_targets, "large-bloom");
}

static void glowing_particles_match_their_reference(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    sprinkle(world, (ergo_vec2){128, 96}, 30, 120, 1);
    sprinkle(world, (ergo_vec2){128, 96}, 20, 3, 12);
    test_step(world, NULL, 3);
    assert_like_reference(world, large, through_targets, "particles");
}

// An item that lies out of sight still makes the frame take the long way for its layer.
static picture drawn_the_long_way(ergo_world *world, ergo_view view, ergo_layer layer) {
    assert_ok(world, ergo_draw_shape(world, &(ergo_shape){layer, {-900, -900}, .radius = 1}));
    return picture_draw(world, view);
}

static void a_frame_of_few_particles_leaves_none_of_their_pixels_out(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    const float sizes[] = {0.5f, 1.5f, 4, 12, 40};
    ergo_view view = {.width = 1001, .height = 700, .lag = 0.3f};
    assert_ok(world, ergo_spawn(world, &(ergo_bullet){{200, 20}, .at_rest = true}));
    for (int i = 0; i < 5; i++) {
        view.no_bloom = i % 2 == 0;
        sprinkle(world, (ergo_vec2){250 - 60 * (float)i, 5 + 40 * (float)i}, 25, 6, sizes[i]);
        test_step(world, NULL, 3);
        picture squares = picture_draw(world, view);
        picture whole = drawn_the_long_way(world, view, ERGO_LAYER_ENEMIES);
        assert_true(picture_lit(whole, 20).count > 0);
        for (int byte = 0; byte < 3 * view.width * view.height; byte++)
            if (abs(squares.bytes[byte] - whole.bytes[byte]) > !view.no_bloom)
                fail_msg("byte %d differs with particles of %g", byte, (double)sizes[i]);
        picture_free(squares);
        picture_free(whole);
    }
}

static void straight_bullets_follow_the_exposure_and_the_camera(void **state) {
    (void)state;
    ergo_world *world = picture_world(100);
    scatter_every_crisp_style(world, 2);
    test_step(world, NULL, 6);
    const ergo_view views[] = {{.exposure = 0.3f},
                               {.exposure = 3},
                               {.zoom = 0.5f, .pan = {20, 9}},
                               {.angle_turns = 0.1f, .render_scale = 0.5f}};
    for (int i = 0; i < 4; i++) {
        ergo_view view = views[i];
        view.no_bloom = true;
        picture p = picture_draw(world, view);
        picture wanted = drawn_the_long_way(world, view, ERGO_LAYER_HOSTILE);
        assert_within(p, wanted, straight, "a view");
        picture_free(p);
        picture_free(wanted);
    }
}

static void a_crowd_in_the_packed_target_looks_as_it_does_in_hdr(void **state) {
    (void)state;
    ergo_world *world = picture_world(400);
    scatter_every_crisp_style(world, 6);
    for (int flares = 1; flares >= 0; flares--) {
        picture p = picture_draw(world, (ergo_view){0});
        picture wanted = drawn_the_long_way(world, (ergo_view){0}, ERGO_LAYER_HOSTILE);
        assert_true(picture_differences(p, wanted) > 0); // or it was not taken
        assert_within(p, wanted, flares ? packed_flares : through_targets, "packed");
        picture_free(p);
        picture_free(wanted);
        test_step(world, NULL, 6);
    }
}

// At an eighth of a turn the corners of a quad lie furthest from its own cell.
static void no_sprite_shows_any_of_another_at_any_level(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    for (ergo_style style = ERGO_STYLE_ORB; style < ERGO_BUILT_IN_STYLES; style++) {
        ergo_style sized = picture_style(world, style, 75);
        ergo_bullet shot = {{1, 96},        .angle_turns = 0.125f,       .at_rest = true,
                            .style = sized, .colour = ERGO_COLOUR_GREEN, .side = ERGO_FRIENDLY};
        assert_ok(world, ergo_world_reset(world, 1));
        assert_ok(world, ergo_spawn(world, &shot));
        test_step(world, NULL, 1);
        for (int width = 256; width >= 8; width /= 2) {
            picture p = picture_draw(
                world, (ergo_view){.width = width, .height = width * 3 / 4, .no_bloom = true});
            double scale = width / 256.0, reach = 0.6 * 75 * scale + 2;
            for (int i = 0; i < p.width * p.height; i++) {
                int x = i % p.width, y = i / p.width;
                if (hypot(x + 0.5 - scale, y + 0.5 - 96 * scale) > reach)
                    assert_int_equal(picture_peak(p, x, y), 0);
            }
            assert_true(picture_lit(p, 0).count > 0);
            picture_free(p);
        }
    }
}

// A large bullet, though it lies out of sight, makes the frame filter every sprite.
static void small_bullets_look_the_same_unfiltered(void **state) {
    (void)state;
    ergo_world *world = picture_world(100);
    scatter(world, picture_style(world, ERGO_STYLE_ORB, 25), ERGO_COLOUR_RED, 20);
    scatter(world, picture_style(world, ERGO_STYLE_KUNAI, 12), ERGO_COLOUR_CYAN, 40);
    test_step(world, NULL, 2);
    picture p = picture_draw(world, (ergo_view){.zoom = 1.02f});
    ergo_bullet large_one = {{-30, -30}, .style = picture_style(world, ERGO_STYLE_ORB, 30)};
    assert_ok(world, ergo_spawn(world, &large_one));
    test_step(world, NULL, 1);
    picture filtered = picture_draw(world, (ergo_view){.zoom = 1.02f, .lag = 1});
    assert_true(picture_differences(p, filtered) > 0);
    assert_within(p, filtered, through_targets, "unfiltered");
    picture_free(p);
    picture_free(filtered);
}

// Of the passes whose names hold `part`.
static int runs_in_a_frame(ergo_world *world, ergo_view view, const char *part) {
    ergo_pass_time times[ERGO_MAX_PASSES];
    picture_free(picture_draw(world, view));
    ergo_world_time_passes(world, true);
    picture_free(picture_draw(world, view));
    int runs = 0;
    for (int count = ergo_world_pass_times(world, times); count-- > 0;)
        runs += strstr(times[count].name, part) ? times[count].runs : 0;
    ergo_world_time_passes(world, false);
    return runs;
}

static void the_bloom_is_four_passes_at_any_size_or_none(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    assert_int_equal(runs_in_a_frame(world, plain, "bloom"), 0);
    assert_int_equal(runs_in_a_frame(world, (ergo_view){.width = 9, .height = 5}, "bloom"), 4);
    assert_int_equal(runs_in_a_frame(world, large, "bloom"), 4);
}

// A large item, though it lies out of sight, gives its run a draw of its own.
static void queue_each_kind(ergo_world *world, ergo_layer layer, bool apart) {
    const ergo_vec2 at = {20 + 25 * (float)layer, 90}, away = {-2000, -2000};
    assert_ok(world, ergo_draw_sprite(world, &(ergo_sprite){layer, .position = at, {9, 9}}));
    if (apart)
        assert_ok(world,
                  ergo_draw_sprite(world, &(ergo_sprite){layer, .position = away, {99, 99}}));
    assert_ok(world, ergo_draw_text(world, &(ergo_text){layer, "A", .position = at}));
    assert_ok(world, ergo_draw_line(world, &(ergo_line){layer, .to = at}));
    if (apart)
        assert_ok(world, ergo_draw_shape(world, &(ergo_shape){layer, away, .radius = 99}));
}

static void small_items_of_mixed_kinds_look_the_same_in_one_draw(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    picture pictures[2];
    for (int apart = 0; apart < 2; apart++) {
        for (ergo_layer layer = 0; layer < ERGO_LAYERS; layer++)
            queue_each_kind(world, layer, apart);
        pictures[apart] = picture_draw(world, (ergo_view){.no_bloom = true, .zoom = 0.9f});
    }
    assert_within(pictures[0], pictures[1], (difference){0.01, 0.1}, "mixed");
    picture_free(pictures[0]);
    picture_free(pictures[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(bullets_match_their_references),
        GL_TEST(glowing_particles_match_their_reference),
        GL_TEST(a_frame_of_few_particles_leaves_none_of_their_pixels_out),
        GL_TEST(straight_bullets_follow_the_exposure_and_the_camera),
        GL_TEST(a_crowd_in_the_packed_target_looks_as_it_does_in_hdr),
        GL_TEST(no_sprite_shows_any_of_another_at_any_level),
        GL_TEST(small_bullets_look_the_same_unfiltered),
        GL_TEST(the_bloom_is_four_passes_at_any_size_or_none),
        GL_TEST(small_items_of_mixed_kinds_look_the_same_in_one_draw),
    };
    return RUN_GL_TESTS(tests);
}
