// The lists of grazes and ends, the ids of new bullets, and pickups.
#include "support/shared_world.h"

enum {
    LISTED = 16
};

static void spawning_tells_the_ids_of_the_bullets_that_fit(void **state) {
    (void)state;
    FIRE(.bullet.position = {500, 500}, .count = 30);
    run(1);
    SPAWN(.position = {100, 100});
    FIRE(.bullet.position = {900, 500}, .count = 1000);
    ergo_ids ids = ergo_spawned(world);
    assert_int_equal(ids.first, 32);
    assert_int_equal(ids.count, world_desc.bullet_capacity - 31);
    run(1);
    assert_int_equal(test_bullet(world, 31).id, ids.first);
}

static void a_reset_or_a_restore_leaves_no_ids_that_later_bullets_will_have(void **state) {
    (void)state;
    ergo_snapshot *before = ergo_snapshot_create(world);
    SPAWN(.position = {100, 100});
    assert_ok(world, ergo_snapshot_restore(world, before));
    ergo_snapshot_destroy(before);
    assert_int_equal(ergo_spawned(world).count, 0);
    SPAWN(.position = {100, 100});
    reset();
    ergo_selection none = {.ids = ergo_spawned(world)};
    SPAWN(.position = {100, 100});
    assert_ok(world, ergo_change(world, &none, &(ergo_change_desc){.cancel = true}));
    assert_int_equal(run(1)->bullets, 1);
}

static void a_graze_is_listed_at_the_nearest_approach_for_a_player_who_asks(void **state) {
    (void)state;
    const ergo_player players[] = {{{300, 500}, 2, .graze_radius = 20},
                                   {{500, 500}, 2, .graze_radius = 20, .list_grazes = true}};
    SPAWN({100, 515}, .speed = 600, .tag = 7);
    SPAWN({100, 488}, .laser.kind = ERGO_LASER_STRAIGHT, .tag = 8);
    const ergo_events *events = run_with_players(players, 2, 2);
    assert_int_equal(events->players[0].grazes, 2);
    assert_int_equal(events->graze_count, 2);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(events->grazes[i].target, 1);
        assert_int_equal(events->grazes[i].tag, 7 + i);
        assert_near(events->grazes[i].position.x, 500, 0.01);
        assert_near(events->grazes[i].position.y, i ? 488 : 515, 0.01);
    }
    assert_int_equal(run_with_players(players, 2, 1)->graze_count, 0);
}

static void an_end_has_its_place_and_its_cause(void **state) {
    (void)state;
    const ergo_combat tell = {.report_end = true};
    const ergo_player player = {{500, 100}, .radius = 5.5f};
    const ergo_hole hole = {{500, 300}, 15.5f, .pull = 1e-6f};
    SPAWN({400, 100}, .speed = 200, .combat = tell);
    SPAWN({400, 200}, .speed = 5, .lifetime_ticks = 1, .combat = tell);
    SPAWN({1900, 200}, .speed = 200, .combat = tell);
    SPAWN({400, 900}, .tag = 3, .combat = tell);
    SPAWN({400, 700}, .speed = 200, .combat = tell);
    SPAWN({400, 300}, .speed = 200, .gravity = 1, .combat = tell);
    SPAWN({400, 200}, .lifetime_ticks = 1);
    const ergo_step_desc step = {&player, 1, .holes = &hole, .hole_count = 1};
    test_step(world, &step, 1);
    assert_ok(world, ergo_cancel_tag(world, 3));
    FIRE(.bullet.position = {900, 900}, .count = 1000); // wants the room of the cancelled
    REGION({500, 700}, .radius = 10, .effect = ERGO_SCORE);
    const ergo_events *events = test_step(world, &step, 1);
    static const struct {
        ergo_end_cause cause;
        double x;
    } expected[] = {{ERGO_END_HIT, 490},       {ERGO_END_LIFETIME, 405}, {ERGO_END_MARGIN, 2100},
                    {ERGO_END_CANCELLED, 400}, {ERGO_END_VANISHED, 400}, {ERGO_END_SWALLOWED, 480}};
    assert_int_equal(events->end_count, COUNT_OF(expected));
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(events->ends[i].bullet.bullet_id, i + 1);
        assert_int_equal(events->ends[i].cause, expected[i].cause);
        assert_near(events->ends[i].bullet.position.x, expected[i].x, 0.02);
    }
}

static void a_pickup_falls_harms_nobody_and_outlasts_a_bomb(void **state) {
    (void)state;
    SPAWN({500, 100}, .velocity = {4, -6}, .pickup = true);
    REGION({500, 100}, .radius = 500);
    const ergo_sensor sensor = {{500, 100}, .radius = 500};
    const ergo_events *events =
        test_step(world, &(ergo_step_desc){.sensors = &sensor, .sensor_count = 1}, 41);
    assert_int_equal(events->sensed[0], 0);
    double kept = pow(31 / 32.0, 40);
    assert_near(test_bullet(world, 0).velocity.x, 4 * kept, 0.001);
    assert_near(test_bullet(world, 0).velocity.y, 2 - 8 * kept, 0.001);
}

static void pickups_within_a_magnet_fly_in_and_are_counted_beyond_the_list(void **state) {
    (void)state;
    const ergo_player players[] = {{.dead = true}, {{500, 500}, 3, .graze_radius = 50}};
    FIRE(.bullet = {{500, 500}, .pickup = true, .damage = 5}, .count = 40, .radius = 94);
    SPAWN({700, 500}, .pickup = true);
    // From 94 px, at 12 a tick, the seventh move reaches the 16 px at which they are collected.
    for (int tick = 0; tick < 7; tick++) {
        const ergo_totals *totals = &run_with_players(players, 2, 1)->players[1];
        assert_int_equal(totals->pickups + totals->hits + totals->grazes, 0);
    }
    const ergo_events *events = run_with_players(players, 2, 1);
    assert_int_equal(events->players[1].pickups, 40);
    assert_int_equal(events->players[1].pickup_value, 200);
    assert_int_equal(events->bullets, 1);
    assert_int_equal(events->end_count, LISTED);
    assert_int_equal(events->ends_dropped, 40 - LISTED);
    assert_int_equal(events->ends[3].bullet.bullet_id, 4);
    assert_int_equal(events->ends[3].cause, ERGO_END_COLLECTED);
    assert_int_equal(events->ends[3].bullet.target, 1);
}

int main(void) {
    world_desc = (ergo_world_desc){.bullet_capacity = 100, .event_capacity = LISTED};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(spawning_tells_the_ids_of_the_bullets_that_fit),
        WORLD_TEST(a_reset_or_a_restore_leaves_no_ids_that_later_bullets_will_have),
        WORLD_TEST(a_graze_is_listed_at_the_nearest_approach_for_a_player_who_asks),
        WORLD_TEST(an_end_has_its_place_and_its_cause),
        WORLD_TEST(a_pickup_falls_harms_nobody_and_outlasts_a_bomb),
        WORLD_TEST(pickups_within_a_magnet_fly_in_and_are_counted_beyond_the_list),
    };
    return RUN_WORLD_TESTS(tests);
}
