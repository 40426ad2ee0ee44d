// Every way that a bullet moves, against the same rules in doubles.
#include "support/shared_world.h"

// Each move is rounded to half a step, and its speed a sixteenth of that for each earlier tick.
static const double tolerance = 200 * POSITION_STEP;

static void angles_run_clockwise_from_the_right_at_speed_three(void **state) {
    (void)state;
    const ergo_vec2 ways[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 0}};
    for (int i = 0; i < COUNT_OF(ways); i++)
        SPAWN(.position = {500, 400}, .angle_turns = 0.25f * (float)i);
    run(1);
    assert_at(live_bullets(NULL)[0], 500, 400, 0);
    run(10);
    const ergo_bullet_state *bullets = live_bullets(NULL);
    for (int i = 0; i < COUNT_OF(ways); i++)
        assert_at(bullets[i], 500 + 30 * ways[i].x, 400 + 30 * ways[i].y, 0);
}

static void polar_rates_are_gained_after_each_move(void **state) {
    (void)state;
    SPAWN(.position = {900, 500}, .angle_turns = 0.125f, .speed = 2, .angle_rate_turns = -0x1p-7f,
          .speed_rate = 0.0625f);
    run(1);
    double x = 900, y = 500;
    for (int tick = 0; tick < 100; tick++) {
        x += (2 + tick / 16.0) * cos(TURN * (0.125 - tick / 128.0));
        y += (2 + tick / 16.0) * sin(TURN * (0.125 - tick / 128.0));
        run(1);
        assert_at(test_bullet(world, 0), x, y, tolerance);
    }
    assert_near(test_bullet(world, 0).speed, 2 + 100 / 16.0, 0);
}

static void acceleration_is_gained_before_each_move(void **state) {
    (void)state;
    SPAWN(.position = {900, 500}, .velocity = {2, -5}, .acceleration = {-0.125f, 0.25f});
    SPAWN(.position = {900, 500}, .velocity = {2, -5}, .speed = 1, .angle_turns = 0.25f);
    run(1 + 40);
    const double gains = 40 * 41 / 2.0;
    assert_at(test_bullet(world, 0), 900 + 80 - gains / 8, 500 - 200 + gains / 4, 0);
    assert_at(test_bullet(world, 1), 900 + 80, 500 - 160, 0);
}

static void a_delayed_bullet_is_still_unseen_and_harmless(void **state) {
    (void)state;
    const ergo_player player = {.position = {100, 100}, .radius = 3, .graze_radius = 20};
    const ergo_sensor sensor = {.position = {100, 100}, .radius = 50};
    const ergo_step_desc step = {
        .players = &player, .player_count = 1, .sensors = &sensor, .sensor_count = 1};
    SPAWN(.position = {100, 100}, .delay_ticks = 5, .speed = 1, .speed_rate = 1);
    for (int tick = 0; tick <= 5; tick++) {
        const ergo_events *events = test_step(world, &step, 1);
        assert_int_equal(events->hit_count + events->players[0].grazes, 0);
        assert_int_equal(events->sensed[0], tick == 5);
        assert_int_equal(test_bullet(world, 0).delayed, tick < 5);
        assert_at(test_bullet(world, 0), 100, 100, 0);
    }
    const ergo_events *events = test_step(world, &step, 1);
    assert_int_equal(events->hit_count, 1);
    assert_at(events->hits[0].velocity, 1, 0, 0);
}

static void spin_and_rest_leave_the_path_alone(void **state) {
    (void)state;
    SPAWN(.position = {100, 100}, .spin_turns = 0.1f);
    SPAWN(.position = {100, 100}, .at_rest = true);
    run(1 + 10);
    assert_at(test_bullet(world, 0), 130, 100, 0);
    assert_at(test_bullet(world, 1), 100, 100, 0);
}

static void limits_bound_the_speed_of_every_move(void **state) {
    (void)state;
    SPAWN(.position = {100, 100}, .speed = 1, .speed_rate = 0.5f, .max_speed = 4);
    SPAWN(.position = {100, 100}, .speed = 6, .speed_rate = -0.5f, .min_speed = 2);
    SPAWN(.position = {100, 100}, .velocity = {3, 0}, .acceleration = {0, 0.5f}, .max_speed = 5);
    run(1);
    double x = 3, y = 0;
    for (int tick = 0; tick < 30; tick++) {
        y += 0.5;
        double share = fmin(1, 5 / hypot(x, y));
        x *= share;
        y *= share;
        run(1);
        const ergo_bullet_state *bullets = live_bullets(NULL);
        assert_at(bullets[0].velocity, fmin(1 + tick / 2.0, 4), 0, 0);
        assert_at(bullets[1].velocity, fmax(6 - tick / 2.0, 2), 0, 0);
        assert_at(bullets[2].velocity, x, y, 2 * POSITION_STEP);
    }
}

static void drag_takes_its_share_after_each_move(void **state) {
    (void)state;
    SPAWN(.position = {100, 100}, .speed = 10, .velocity = {0, 4}, .drag = 0.0625f);
    SPAWN(.position = {100, 100}, .speed = 10, .drag = 1);
    run(1 + 60);
    double moves = (1 - pow(1 - 0.0625, 60)) / 0.0625;
    assert_at(test_bullet(world, 0), 100 + 10 * moves, 100 + 4 * moves, tolerance);
    assert_at(test_bullet(world, 1), 110, 100, tolerance);
}

static void assert_homes_on(ergo_vec2 target, const ergo_step_desc *step) {
    const double most = 1 / 64.0;
    double x = 300, y = 300, angle = 0.625;
    test_step(world, step, 1);
    for (int tick = 0; tick < 70; tick++) {
        double bearing = atan2((double)target.y - y, (double)target.x - x) / TURN;
        angle += fmax(-most, fmin(most, remainder(bearing - angle, 1)));
        x += 4 * cos(TURN * angle);
        y += 4 * sin(TURN * angle);
        test_step(world, step, 1);
        assert_at(test_bullet(world, 0), x, y, tolerance);
    }
}

static void homing_turns_by_its_limit_toward_the_nearest_target(void **state) {
    (void)state;
    const ergo_player players[] = {{.position = {1800, 900}, .radius = 3},
                                   {.position = {310, 310}, .radius = 3, .dead = true},
                                   {.position = {900, 350}, .radius = 3}};
    const ergo_enemy enemies[] = {{.id = 1, .position = {1700, 100}, .radius = 9},
                                  {.id = 2, .position = {350, 900}, .radius = 9}};
    const ergo_step_desc step = {
        .players = players, .player_count = 3, .enemies = enemies, .enemy_count = 2};
    ergo_bullet bullet = {
        .position = {300, 300}, .angle_turns = 0.625f, .speed = 4, .homing_turns = 1 / 64.0f};
    spawn(bullet);
    assert_homes_on(players[2].position, &step);
    reset();
    bullet.side = ERGO_FRIENDLY;
    spawn(bullet);
    assert_homes_on(enemies[1].position, &step);
}

static void homing_with_no_target_flies_straight(void **state) {
    (void)state;
    SPAWN(.position = {300, 300}, .angle_turns = 0.25f, .homing_turns = 0.1f);
    SPAWN(.position = {300, 300}, .velocity = {0, 3}, .homing_turns = 0.1f, .side = ERGO_FRIENDLY);
    run(1 + 10);
    for (int i = 0; i < 2; i++)
        assert_at(test_bullet(world, i), 300, 330, 0);
}

static void a_bounce_ends_the_move_at_the_wall(void **state) {
    (void)state;
    SPAWN(.position = {1915, 500}, .speed = 8, .bounces = 1);
    SPAWN(.position = {300, 5}, .velocity = {2, -8}, .bounces = 1);
    SPAWN(.position = {3, 1077}, .velocity = {-8, 8}, .bounces = 1);
    run(2);
    const ergo_bullet_state *bullets = live_bullets(NULL);
    assert_at(bullets[0], 1920, 500, 0);
    assert_at(bullets[1], 302, 0, 0);
    assert_at(bullets[2], 0, 1080, 0);
    run(1);
    bullets = live_bullets(NULL);
    assert_at(bullets[0], 1912, 500, 0);
    assert_at(bullets[1], 304, 8, 0);
    assert_at(bullets[2], 8, 1072, 0);
}

static void a_bullet_leaves_once_its_bounces_are_spent(void **state) {
    (void)state;
    SPAWN(.position = {100, 900}, .velocity = {0, 500}, .bounces = 2);
    run(1);
    const double heights[] = {1080, 580, 80, 0, 500, 1000};
    for (int tick = 0; tick < COUNT_OF(heights); tick++) {
        run(1);
        assert_near(test_bullet(world, 0).y, heights[tick], 0);
    }
    assert_int_equal(run(1)->bullets, 0);
}

static void a_lifetime_counts_moves_after_the_delay(void **state) {
    (void)state;
    SPAWN(.position = {100, 100}, .lifetime_ticks = 7, .delay_ticks = 4);
    assert_int_equal(run(1 + 4 + 6)->bullets, 1);
    const ergo_player at_its_end = {.position = {100 + 7 * 3 + 5, 100}, .radius = 1};
    const ergo_events *events = run_with_players(&at_its_end, 1, 1);
    assert_int_equal(events->hit_count, 1);
    SPAWN(.position = {100, 100}, .lifetime_ticks = 7);
    assert_int_equal(run(7)->bullets, 1);
    assert_int_equal(run(1)->bullets, 0);
}

static void bullets_are_removed_beyond_the_margin(void **state) {
    (void)state;
    const ergo_vec2 walls[] = {{1920, 500}, {500, 1080}, {0, 500}, {500, 0}};
    for (int i = 0; i < 8; i++)
        SPAWN(.position = walls[i % 4], .angle_turns = 0.25f * (float)i, .speed = 8,
              .side = i < 4 ? ERGO_HOSTILE : ERGO_FRIENDLY);
    assert_int_equal(run(1 + 64 / 8)->bullets, 8);
    assert_int_equal(run(1)->bullets, 0);

    ergo_world *wide = test_world((ergo_world_desc){
        .field_size = {480, 640}, .margin = 400, .bullet_capacity = 1, .no_drawing = true});
    assert_ok(wide, ergo_spawn(wide, &(ergo_bullet){.position = {480, 0}, .speed = 100}));
    assert_int_equal(test_step(wide, NULL, 1 + 4)->bullets, 1);
    assert_int_equal(test_step(wide, NULL, 1)->bullets, 0);
}

static void the_ends_of_the_number_ranges_do_not_wrap_into_the_field(void **state) {
    (void)state;
    const float far = ERGO_MAX_COORDINATE, fast = ERGO_MAX_SPEED;
    const ergo_player players[] = {{.position = {-far, -far}, .radius = ERGO_MAX_SIZE},
                                   {.position = {900, 500}, .radius = 100}};
    SPAWN(.position = {far, far}, .angle_turns = 0.125f, .speed = fast, .speed_rate = fast,
          .velocity = {fast, fast}, .acceleration = {fast, fast});
    const ergo_events *events = run_with_players(players, 2, 2);
    assert_int_equal(events->hit_count, 0);
    assert_int_equal(events->bullets, 0);

    SPAWN(.position = {0, 0}, .speed_rate = fast, .speed = 900);
    run(1 + 2);
    assert_at(test_bullet(world, 0), 900 + ERGO_MAX_SPEED, 0, 0);
}

int main(void) {
    world_desc = (ergo_world_desc){.bullet_capacity = 16, .emitter_capacity = 1};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(angles_run_clockwise_from_the_right_at_speed_three),
        WORLD_TEST(polar_rates_are_gained_after_each_move),
        WORLD_TEST(acceleration_is_gained_before_each_move),
        WORLD_TEST(a_delayed_bullet_is_still_unseen_and_harmless),
        WORLD_TEST(spin_and_rest_leave_the_path_alone),
        WORLD_TEST(limits_bound_the_speed_of_every_move),
        WORLD_TEST(drag_takes_its_share_after_each_move),
        WORLD_TEST(homing_turns_by_its_limit_toward_the_nearest_target),
        WORLD_TEST(homing_with_no_target_flies_straight),
        WORLD_TEST(a_bounce_ends_the_move_at_the_wall),
        WORLD_TEST(a_bullet_leaves_once_its_bounces_are_spent),
        WORLD_TEST(a_lifetime_counts_moves_after_the_delay),
        WORLD_TEST(bullets_are_removed_beyond_the_margin),
        WORLD_TEST(the_ends_of_the_number_ranges_do_not_wrap_into_the_field),
    };
    return RUN_WORLD_TESTS(tests);
}
