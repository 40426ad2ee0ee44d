// Lasers, regions, black holes and the hitbox view are drawn where they act.
#include "support/picture.h"
#include "support/random.h"

#include <math.h>

static const ergo_view plain = {.no_bloom = true};

// Brighter than any halo, and dimmer than any beam.
enum {
    BEAM_PEAK = 130,
    SENSORS = 60
};

// Sensors feel the same shape that hits. A point is left out only if a pixel could straddle the
// edge there: a sensor one pixel wider than the point feels the laser, and one at the point does
// not.
static void assert_drawn_where_felt(ergo_world *world, ergo_vec2 low, ergo_vec2 high) {
    test_random random = {3};
    int inside = 0, outside = 0;
    for (int round = 0; round < 8; round++) {
        ergo_sensor sensors[SENSORS];
        for (int i = 0; i < SENSORS; i += 2) {
            ergo_vec2 pixel = {
                (float)(floor(random_between(&random, (double)low.x, (double)high.x)) + 0.5),
                (float)(floor(random_between(&random, (double)low.y, (double)high.y)) + 0.5),
            };
            sensors[i] = (ergo_sensor){pixel, .radius = 0.01f};
            sensors[i + 1] = (ergo_sensor){pixel, .radius = 1};
        }
        const ergo_events *events =
            test_step(world, &(ergo_step_desc){.sensors = sensors, .sensor_count = SENSORS}, 1);
        picture p = picture_draw(world, plain);
        for (int i = 0; i < SENSORS; i += 2) {
            int peak =
                picture_peak(p, (double)sensors[i].position.x, (double)sensors[i].position.y);
            if (events->sensed[i] == events->sensed[i + 1])
                assert_int_equal(peak > BEAM_PEAK, events->sensed[i]);
            inside += events->sensed[i];
            outside += !events->sensed[i + 1];
        }
        picture_free(p);
    }
    assert_true(inside > 15 && outside > 15);
}

static picture_blot lit(ergo_world *world, float lag, int threshold) {
    picture p = picture_draw(world, (ergo_view){.lag = lag, .no_bloom = true});
    picture_blot blot = picture_lit(p, threshold);
    picture_free(p);
    return blot;
}

static void a_straight_laser_warns_with_a_thin_line_then_fills_its_hit_shape(void **state) {
    (void)state;
    ergo_world *world = picture_world(4);
    ergo_bullet beam = {{40, 96}, .lifetime_ticks = 8, .laser = {ERGO_LASER_STRAIGHT, 150, 20, 4}};
    assert_ok(world, ergo_spawn(world, &beam));
    test_step(world, NULL, 3);
    picture_blot warning = lit(world, 0, 60);
    assert_near(warning.right - warning.left, 150, 2);
    assert_in_range(warning.bottom - warning.top, 1, 2);

    test_step(world, NULL, 4);
    picture_blot firing = lit(world, 0, BEAM_PEAK);
    assert_int_equal(firing.left, 40 - 10);
    assert_int_equal(firing.right, 40 + 150 + 10);
    assert_int_equal(firing.bottom - firing.top, 20);

    test_step(world, NULL, 4);
    beam = (ergo_bullet){
        {60, 60}, 0.04f, .angle_rate_turns = 0.01f, .laser = {ERGO_LASER_STRAIGHT, 100, 24}};
    assert_ok(world, ergo_spawn(world, &beam));
    test_step(world, NULL, 2);
    assert_drawn_where_felt(world, (ergo_vec2){40, 40}, (ergo_vec2){180, 150});
}

static void a_curved_laser_fills_its_hit_shape(void **state) {
    (void)state;
    ergo_world *world = picture_world(4);
    ergo_bullet head = {
        {128, 50}, .speed = 6, .angle_rate_turns = 0.02f, .laser = {ERGO_LASER_CURVED, 30, 18}};
    assert_ok(world, ergo_spawn(world, &head));
    test_step(world, NULL, 28);
    assert_drawn_where_felt(world, (ergo_vec2){70, 35}, (ergo_vec2){190, 160});
}

static void a_trail_never_joins_the_laser_that_had_its_record_before(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    for (int round = 0; round < 3; round++) {
        int y = 30 + 60 * round;
        ergo_bullet head = {
            {20, (float)y}, .speed = 12, .lifetime_ticks = 10, .laser = {ERGO_LASER_CURVED, 5, 8}};
        assert_ok(world, ergo_spawn(world, &head));
        for (int moves = 0; moves < 9; moves++) {
            test_step(world, NULL, 1);
            for (int halves = 0; halves <= 2; halves++) {
                double moved = fmax(moves - halves / 2.0, 0);
                picture_blot blot = lit(world, (float)halves / 2, BEAM_PEAK);
                assert_int_equal(blot.top, y - 4);
                assert_int_equal(blot.bottom, y + 4);
                assert_near(blot.right, 20 + 12 * moved + 4, 0);
                assert_near(blot.left, 20 + 12 * fmax(moved - 5, 0) - 4, 0);
            }
        }
        test_step(world, NULL, 4);
        assert_int_equal(lit(world, 0, 0).count, 0);
    }
}

static void a_region_is_drawn_as_it_acted_unless_hidden(void **state) {
    (void)state;
    ergo_world *world = picture_world(4);
    ergo_region_desc hidden = {{200, 150}, .radius = 20, .hidden = true};
    ergo_region_desc shown = {{80, 90}, {10, 0}, .radius = 30, .growth = 8};
    assert_ok(world, ergo_region_start(world, &hidden, NULL));
    assert_ok(world, ergo_region_start(world, &shown, NULL));
    test_step(world, NULL, 3);
    for (int halves = 0; halves <= 2; halves++) {
        double ticks = 2 - halves / 2.0;
        picture_blot edge = lit(world, (float)halves / 2, 200);
        assert_near(edge.x, 80 + 10 * ticks, 0.3);
        const double line_width = 2.5;
        assert_near(edge.bottom - edge.top, 2 * (30 + 8 * ticks) + line_width, 1.5);
    }
}

static void a_black_hole_is_black_inside_a_bright_ring(void **state) {
    (void)state;
    ergo_world *world = picture_world(4);
    ergo_hole hole = {{128, 96}, .radius = 20, .no_spray = true};
    test_step(world, &(ergo_step_desc){.holes = &hole, .hole_count = 1}, 5);
    ergo_shape sky = {ERGO_LAYER_GRID, {128, 96}, .radius = 300, .colour = {0.1f, 0.1f, 0.1f, 1}};
    assert_ok(world, ergo_draw_shape(world, &sky));
    picture p = picture_draw(world, plain);
    double radius = 20 * (1 + 0.1 * sin(10 * 5 / 60.0));
    assert_int_equal(picture_peak(p, 128 + radius - 2, 96), 0);
    assert_true(picture_peak(p, 128 + radius + 1, 96) > 220);
    assert_near(picture_peak(p, 128 + 90, 96), picture_peak(p, 2, 2), 1);
    picture_free(p);
    p = picture_draw(world, (ergo_view){.bloom = 10});
    assert_int_equal(picture_peak(p, 128 + radius - 2, 96), 0);
    picture_free(p);
}

static bool is_green(picture p, double x, double y) {
    picture_colour c = picture_at(p, x, y);
    return c.g > 200 && c.r < 100;
}

static void the_hitbox_view_outlines_every_kind_of_shape(void **state) {
    (void)state;
    ergo_world *world = picture_world(4);
    const ergo_style_desc shapes[] = {
        {.size = 4, .radius = 12},
        {.size = 4, .half_size = {6, 14}},
        {.size = 4, .radius = 5, .half_length = 15},
    };
    for (int i = 0; i < 3; i++) {
        ergo_bullet bullet = {{40.5f + 50 * (float)i, 60.5f}, 0.25f, .at_rest = true};
        assert_ok(world, ergo_style_create(world, &shapes[i], &bullet.style));
        assert_ok(world, ergo_spawn(world, &bullet));
    }
    ergo_bullet beam = {{180.5f, 60.5f}, .laser = {ERGO_LASER_STRAIGHT, 40, 10}};
    assert_ok(world, ergo_spawn(world, &beam));
    ergo_region_desc region = {{220.5f, 140.5f}, .radius = 10, .hidden = true};
    assert_ok(world, ergo_region_start(world, &region, NULL));
    ergo_player player = {{40.5f, 140.5f}, .radius = 10};
    ergo_enemy enemy = {1, {100.5f, 140.5f}, .half_size = {10, 4}};
    ergo_sensor sensor = {{160.5f, 140.5f}, .radius = 10};
    test_step(world, &(ergo_step_desc){&player, 1, &enemy, 1, &sensor, .sensor_count = 1}, 12);

    picture p = picture_draw(world, (ergo_view){.no_bloom = true, .hitboxes = true});
    assert_true(is_green(p, 40.5 + 12, 60.5) && is_green(p, 40.5, 60.5 - 12));
    assert_true(is_green(p, 90.5 + 6, 60.5 + 14) && !is_green(p, 90.5 + 14, 60.5));
    assert_true(is_green(p, 140.5 + 5, 60.5 + 15) && is_green(p, 140.5, 60.5 + 20));
    assert_true(is_green(p, 200.5, 60.5 - 5) && is_green(p, 180.5 + 40 + 5, 60.5));
    for (int i = 0; i < 4; i++) {
        assert_true(picture_peak(p, 40.5 + 60 * i + 10, 140.5) > 200);
        assert_int_equal(picture_peak(p, 40.5 + 60 * i, 140.5), 0);
    }
    picture_free(p);
    assert_true(lit(world, 0, 0).bottom < 100);
}

static bool is_orange(picture p, double x, double y) {
    return picture_peak(p, x, y) > 200 && !is_green(p, x, y);
}

static void the_hitbox_view_outlines_walls_but_no_seam_between_tiles(void **state) {
    (void)state;
    ergo_world *world = picture_world(4);
    ergo_tiles_desc map = {.columns = 4, .rows = 3, .tile_size = 20, .position = {20.5f, 40.5f}};
    assert_ok(world, ergo_tiles_set(world, &map));
    for (int column = 0; column < 2; column++)
        assert_ok(world, ergo_tile_set(world, column, 1, 1));
    ergo_wall_desc box = {{160.5f, 100.5f}, .half_size = {30, 10}, .angle_turns = 0.25f};
    assert_ok(world, ergo_wall_create(world, &box, NULL));
    test_step(world, NULL, 1);

    picture p = picture_draw(world, (ergo_view){.no_bloom = true, .hitboxes = true});
    assert_true(is_orange(p, 20.5, 70.5) && is_orange(p, 60.5, 70.5) && is_orange(p, 50.5, 80.5));
    assert_true(is_orange(p, 170.5, 100.5) && is_orange(p, 160.5, 130.5));
    assert_int_equal(picture_peak(p, 40.5, 70.5) + picture_peak(p, 80.5, 60.5) +
                         picture_peak(p, 190.5, 100.5),
                     0);
    picture_free(p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_straight_laser_warns_with_a_thin_line_then_fills_its_hit_shape),
        GL_TEST(a_curved_laser_fills_its_hit_shape),
        GL_TEST(a_trail_never_joins_the_laser_that_had_its_record_before),
        GL_TEST(a_region_is_drawn_as_it_acted_unless_hidden),
        GL_TEST(a_black_hole_is_black_inside_a_bright_ring),
        GL_TEST(the_hitbox_view_outlines_every_kind_of_shape),
        GL_TEST(the_hitbox_view_outlines_walls_but_no_seam_between_tiles),
    };
    return RUN_GL_TESTS(tests);
}
