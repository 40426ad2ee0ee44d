// A field that has scrolled plays and looks like one at the origin.
#include "engine/walls/building.h"
#include "support/picture.h"

static const ergo_vec2 FAR = {-12288, 9216};

static ergo_vec2 from_corner(ergo_vec2 corner, float x, float y) {
    return (ergo_vec2){corner.x + x, corner.y + y};
}

typedef struct {
    int bullets, hits, sensed, slowed;
    double x, y; // sums, from the corner
} outcome;

static outcome play(ergo_vec2 corner) {
    static const char text[] =
        "pattern main { fire orb, at: centre, ring: 9, speed: 9, walls: bounce, wall_bounces: 2\n"
        "    fire orb, at: corner + (5, 7), speed: 0 }";
    ergo_emitter_desc emitter = {.position = corner};
    reset();
    assert_ok(world,
              ergo_pattern_load_memory(world, "a.spell", text, sizeof text - 1, &emitter.pattern));
    assert_ok(world, ergo_world_scroll(world, corner));
    assert_ok(world, ergo_emitter_start(world, &emitter, NULL));
    WALL(.position = from_corner(corner, 1100, 540), .radius = 40);
    REGION(.position = from_corner(corner, 700, 300), .radius = 90, .effect = ERGO_SLOW);
    for (int i = 0; i < 4; i++)
        FIRE(.bullet = {from_corner(corner, 500, 400), .speed = 25, .bounces = i / 2,
                        .side = (ergo_side)(i % 2)},
             .count = 100);
    ergo_enemy enemy = {1, from_corner(corner, 1500, 800), .radius = 90};
    ergo_sensor sensor = {from_corner(corner, 300, 900), .radius = 200};
    ergo_step_desc step = {
        .enemies = &enemy, .enemy_count = 1, .sensors = &sensor, .sensor_count = 1};
    outcome result = {0};
    for (int tick = 0; tick < 60; tick++) {
        const ergo_events *events = test_step(world, &step, 1);
        result.hits += events->hit_count + events->wall_hit_count;
        result.sensed += events->sensed[0];
        result.slowed += events->regions[0].bullets;
    }
    const ergo_bullet_state *bullets = live_bullets(&result.bullets);
    for (int i = 0; i < result.bullets; i++) {
        result.x += bullets[i].x - (double)corner.x;
        result.y += bullets[i].y - (double)corner.y;
    }
    return result;
}

static void play_is_the_same_wherever_the_field_is(void **state) {
    (void)state;
    outcome here = play((ergo_vec2){0, 0}), there = play(FAR);
    assert_true(here.hits > 0 && here.sensed > 0 && here.slowed > 0);
    assert_in_range(here.bullets, 100, 350);
    assert_memory_equal(&here, &there, sizeof here);
}

static void bullets_live_in_the_field_as_it_goes(void **state) {
    (void)state;
    SPAWN(.position = {1900, 100}, .speed = 50);
    SPAWN(.position = {100, 100}, .at_rest = true);
    for (int tick = 1; tick <= 100; tick++) {
        assert_ok(world, ergo_world_scroll(world, (ergo_vec2){50 * (float)tick, 0}));
        assert_int_equal(run(1)->bullets, 50 * tick - 64 > 100 ? 1 : 2);
    }
}

static picture draw_scene(ergo_world *drawn, ergo_vec2 corner, float lag) {
    assert_ok(drawn, ergo_world_reset(drawn, 1));
    ergo_wall_desc wall = {from_corner(corner, 170, 40), .half_size = {10, 30}};
    const ergo_bullet bullets[] = {
        {from_corner(corner, 100, 120), .at_rest = true},
        {from_corner(corner, 20, 40), .laser.kind = ERGO_LASER_STRAIGHT}};
    assert_ok(drawn, ergo_wall_create(drawn, &wall, NULL));
    assert_ok(drawn, ergo_spawn_array(drawn, bullets, COUNT_OF(bullets)));
    assert_ok(drawn, ergo_world_scroll(drawn, from_corner(corner, -16, 0)));
    test_step(drawn, NULL, 20);
    assert_ok(drawn, ergo_world_scroll(drawn, from_corner(corner, 16 * lag / (1 - lag), 0)));
    test_step(drawn, NULL, 1);
    assert_ok(drawn, ergo_clear_effects(drawn));
    return picture_draw(drawn, (ergo_view){.lag = lag, .no_bloom = true});
}

static void the_view_follows_between_ticks_and_a_beam_ends_at_its_wall(void **state) {
    (void)state;
    ergo_world *drawn = picture_world(16);
    picture here = draw_scene(drawn, (ergo_vec2){0, 0}, 0), there = draw_scene(drawn, FAR, 0.5f);
    for (int i = 0; i < 3 * here.width * here.height; i++) // a float has 2^-10 px left out there
        assert_near(here.bytes[i], there.bytes[i], 2);
    assert_true(picture_peak(here, 100, 120) > 200 && picture_peak(here, 150, 40) > 200);
    assert_int_equal(picture_peak(here, 175, 40) + picture_peak(here, 220, 40), 0);
    ergo_view view = {.width = 256, .height = 192, .lag = 0.5f};
    assert_at(ergo_view_to_field(drawn, &view, (ergo_vec2){3, 4}), FAR.x + 3, FAR.y + 4, 0);
    picture_free(here);
    picture_free(there);
}

static void the_grid_stays_with_the_level_and_fills_the_view(void **state) {
    (void)state;
    ergo_world *drawn =
        test_world((ergo_world_desc){.field_size = {256, 192}, .bullet_capacity = 1});
    picture views[2];
    for (int i = 0; i < 2; i++) {
        assert_ok(drawn, ergo_world_scroll(drawn, from_corner(FAR, 70 * (float)i, 0)));
        test_step(drawn, NULL, 1);
        views[i] = picture_draw(drawn, (ergo_view){.no_bloom = true});
    }
    picture_blot lit = picture_lit(views[1], 8);
    assert_true(lit.left == 0 && lit.top == 0 && lit.right == 256 && lit.bottom == 192);
    for (int x = 0; x < 256 - 70; x++)
        for (int y = 0; y < 192; y += 5)
            assert_near(picture_peak(views[1], x, y), picture_peak(views[0], x + 70, y), 12);
    picture_free(views[0]);
    picture_free(views[1]);
}

int main(void) {
    world_desc = (ergo_world_desc){.bullet_capacity = 1000};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(play_is_the_same_wherever_the_field_is),
        WORLD_TEST(bullets_live_in_the_field_as_it_goes),
        WORLD_TEST(the_view_follows_between_ticks_and_a_beam_ends_at_its_wall),
        WORLD_TEST(the_grid_stays_with_the_level_and_fills_the_view),
    };
    return RUN_WORLD_TESTS(tests);
}
