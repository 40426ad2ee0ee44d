// Sensors count bullets and lasers without stopping them.
#include "support/shared_world.h"

static const int *sense(const ergo_sensor *sensors, int count) {
    return test_step(world, &(ergo_step_desc){.sensors = sensors, .sensor_count = count}, 1)
        ->sensed;
}

static void a_sensor_counts_its_side_while_they_touch_it(void **state) {
    (void)state;
    const ergo_sensor sensors[] = {{{500, 500}, .radius = 15.5f},
                                   {{500, 500}, .half_size = {2, 50}, .side = ERGO_FRIENDLY}};
    FIRE(.bullet = {.position = {450, 500}, .speed = 10}, .shape = ERGO_FAN, .count = 3);
    SPAWN(.position = {450, 540}, .speed = 10, .side = ERGO_FRIENDLY);
    for (int x = 450; x <= 550; x += 10) {
        const int *sensed = sense(sensors, 2);
        assert_int_equal(sensed[0], x > 480 && x < 520 ? 3 : 0);
        assert_int_equal(sensed[1], x == 500);
    }
    assert_int_equal(run(1)->bullets, 4);
}

static void each_sensor_looks_its_own_way_ahead(void **state) {
    (void)state;
    ergo_sensor sensors[ERGO_MAX_SENSORS];
    for (int i = 0; i < ERGO_MAX_SENSORS; i++)
        sensors[i] = (ergo_sensor){{1000, 500}, 5.5f, .lookahead_ticks = 9 * i};
    // Bullet i touches the sensors after 9 i ticks, and its twin flies away.
    for (int i = 0; i < ERGO_MAX_SENSORS; i++)
        FIRE(.bullet = {.position = {990 - 13.5f * (float)i, 500}, .speed = 1.5f}, .count = 2);
    const int *sensed = sense(sensors, ERGO_MAX_SENSORS);
    for (int i = 0; i < ERGO_MAX_SENSORS; i++)
        assert_int_equal(sensed[i], i);
}

static void a_long_lookahead_sees_a_fast_bullet(void **state) {
    (void)state;
    const ergo_sensor sensors[] = {{{1900, 500}, 5, .lookahead_ticks = 600},
                                   {{1900, 520}, 5, .lookahead_ticks = 600}};
    SPAWN(.position = {0, 500}, .speed = ERGO_MAX_SPEED);
    SPAWN(.position = {0, 500}, .speed = 4);
    const int *sensed = sense(sensors, 2);
    assert_true(sensed[0] == 2 && sensed[1] == 0);
}

static void a_laser_counts_along_its_length_once_it_can_harm(void **state) {
    (void)state;
    const ergo_sensor sensors[] = {{{900, 508}, .radius = 5},
                                   {{900, 508}, 5, .lookahead_ticks = 3},
                                   {{900, 510}, 5, .lookahead_ticks = 3},
                                   {{150, 100}, .radius = 5}};
    SPAWN(.position = {100, 500}, .laser = {ERGO_LASER_STRAIGHT, .warning_ticks = 5});
    SPAWN(.position = {100, 100}, .speed = 50, .laser = {ERGO_LASER_CURVED, .length = 4});
    for (int moves = 0; moves < 9; moves++) {
        const int *sensed = sense(sensors, 4);
        assert_int_equal(sensed[0], moves > 5);
        assert_int_equal(sensed[1], moves + 3 > 5);
        assert_int_equal(sensed[2], 0);
        assert_int_equal(sensed[3], moves >= 1 && moves <= 1 + 4);
    }
}

int main(void) {
    world_desc = (ergo_world_desc){.bullet_capacity = 128, .emitter_capacity = 1};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(a_sensor_counts_its_side_while_they_touch_it),
        WORLD_TEST(each_sensor_looks_its_own_way_ahead),
        WORLD_TEST(a_long_lookahead_sees_a_fast_bullet),
        WORLD_TEST(a_laser_counts_along_its_length_once_it_can_harm),
    };
    return RUN_WORLD_TESTS(tests);
}
