// Straight lasers end at walls. One of width 8 that points at x = 320 ends at 316.
#include "engine/walls/building.h"

#define BEAM .laser = {ERGO_LASER_STRAIGHT, .length = 500}

static void a_beam_hits_what_is_before_a_wall_and_nothing_behind(void **state) {
    (void)state;
    ergo_player players[] = {{.position = {300, 100}, .radius = 3, .graze_radius = 20},
                             {.position = {340, 100}, .radius = 3, .graze_radius = 19}};
    ergo_enemy enemies[] = {{.id = 1, .position = {300, 200}, .radius = 3},
                            {.id = 2, .position = {340, 200}, .radius = 3}};
    ergo_sensor sensor = {.position = {400, 100}, .radius = 20};
    ergo_step_desc step = {players, 2, enemies, 2, .sensors = &sensor, .sensor_count = 1};
    for (int of_tiles = 0; of_tiles < 2; of_tiles++) {
        raise_wall(of_tiles);
        SPAWN(.position = {100, 100}, BEAM);
        SPAWN(.position = {100, 200}, BEAM, .side = ERGO_FRIENDLY);
        const ergo_events *events = test_step(world, &step, 2);
        assert_true(events->players[0].hits == 1 && events->enemies[0].hits == 1);
        assert_int_equal(events->hit_count + events->players[1].grazes + events->sensed[0], 2);

        SPAWN(.position = {100, 100}, BEAM, .on_wall = ERGO_WALL_PASS);
        assert_int_equal(test_step(world, &step, 2)->players[1].hits, 1);
    }
}

static void
a_beam_hits_its_wall_every_ten_ticks_and_shines_through_once_that_has_gone(void **state) {
    (void)state;
    ergo_player behind = {.position = {400, 104}, .radius = 3};
    raise_column();
    SPAWN(.position = {100, 104}, .laser = {ERGO_LASER_STRAIGHT, .warning_ticks = 5}, .damage = 7);
    for (int tick = 1; tick <= 30; tick++) {
        const ergo_events *events = run_with_players(&behind, 1, 1);
        assert_int_equal(events->hit_count, 0);
        assert_int_equal(events->wall_hit_count, tick % ERGO_LASER_HIT_TICKS == 7);
        if (events->wall_hit_count > 0) {
            assert_at(events->wall_hits[0].position, 316, 104, 1e-3);
            assert_true(events->wall_totals[0].row == 6 && events->wall_totals[0].damage == 7);
        }
    }
    assert_ok(world, ergo_tiles_set(world, &(ergo_tiles_desc){0}));
    assert_int_equal(run_with_players(&behind, 1, 1)->hit_count, 1);
}

// In the shadow of a pillar, at any rate of turn, while one in the open is hit in every sweep.
static void a_swinging_beam_never_sweeps_what_a_wall_hides(void **state) {
    (void)state;
    ergo_player players[] = {{.position = {800, 500}, .radius = 3},
                             {.position = {200, 500}, .radius = 3}};
    for (int ticks = 11; ticks < 400; ticks *= 2) {
        reset();
        WALL(.position = {600, 500}, .radius = 10);
        SPAWN(.position = {500, 500}, BEAM, .angle_turns = 0.3f,
              .angle_rate_turns = 1 / (float)ticks);
        int in_the_open = 0;
        for (int tick = 0; tick <= ticks; tick++) {
            const ergo_events *events = run_with_players(players, 2, 1);
            assert_int_equal(events->players[0].hits, 0);
            in_the_open += events->players[1].hits;
        }
        assert_int_equal(in_the_open, 1);
    }
}

static void a_laser_that_travels_sinks_into_a_wall_and_ends(void **state) {
    (void)state;
    ergo_player behind = {.position = {345, 100}, .radius = 3};
    raise_column();
    SPAWN(.position = {100, 100}, .speed = 60, .laser = {ERGO_LASER_STRAIGHT, .length = 50});
    SPAWN(.position = {100, 100}, .speed = 60, .laser.kind = ERGO_LASER_CURVED);
    for (int tick = 0; tick < 6; tick++)
        assert_int_equal(run_with_players(&behind, 1, 1)->hit_count, 0);
    assert_int_equal(ergo_world_stats(world).lasers, 0);
}

int main(void) {
    world_desc = (ergo_world_desc){.bullet_capacity = 100};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(a_beam_hits_what_is_before_a_wall_and_nothing_behind),
        WORLD_TEST(a_beam_hits_its_wall_every_ten_ticks_and_shines_through_once_that_has_gone),
        WORLD_TEST(a_swinging_beam_never_sweeps_what_a_wall_hides),
        WORLD_TEST(a_laser_that_travels_sinks_into_a_wall_and_ends),
    };
    return RUN_WORLD_TESTS(tests);
}
