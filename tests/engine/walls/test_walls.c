// What a bullet does at a wall. An orb has a radius of 4.5, and so meets x = 320 at 315.5.
#include "engine/walls/building.h"

static void a_bullet_stops_bounces_or_passes_as_it_is_told(void **state) {
    (void)state;
    for (int of_tiles = 0; of_tiles < 2; of_tiles++) {
        raise_wall(of_tiles);
        for (int response = ERGO_WALL_STOP; response <= ERGO_WALL_PASS; response++)
            SPAWN(.position = {300, 100}, .velocity = {10, 5}, .tag = response, .damage = 3,
                  .on_wall = (ergo_wall_response)response, .combat.report_end = true);
        assert_int_equal(run(2)->wall_hit_count, 0);
        const ergo_events *events = run(1);
        assert_int_equal(events->wall_hit_count, 2);
        for (int i = 0; i < 2; i++) {
            ergo_wall_hit hit = events->wall_hits[i];
            assert_true(hit.tag == i && hit.bounced == i && hit.damage == 3);
            assert_true(hit.column == (of_tiles ? 20 : -1) && hit.row == (of_tiles ? 6 : -1));
            assert_true(hit.normal.x == -1 && hit.normal.y == 0 && hit.velocity.x == 10);
            assert_near(hit.time, 0.55, 1e-4);
            assert_at(hit.position, 315.5, 107.75, 1e-4);
        }
        assert_int_equal(events->end_count, 1);
        assert_int_equal(events->ends[0].cause, ERGO_END_WALL);
        assert_at(events->ends[0].bullet.position, 315.5, 107.75, 1e-3);
        assert_int_equal(run(3)->bullets, 2);
        assert_at(test_bullet(world, 0), 285.5, 122.75, 1e-4);
        assert_at(test_bullet(world, 1), 350, 125, 0);
    }
}

static void a_bullet_stops_when_its_bounces_are_spent(void **state) {
    (void)state;
    raise_column();
    WALL(.position = {200, 0}, .span = {0, 640});
    SPAWN(.position = {260, 100}, .speed = 30, .wall_bounces = 3);
    for (int hit = 0; hit < 4; hit++) {
        const ergo_events *events = run_to_wall(NULL);
        assert_int_equal(events->wall_hits[0].bounced, hit < 3);
        assert_int_equal(events->bullets, hit < 3);
    }
}

static void a_wall_shields_what_is_behind_it(void **state) {
    (void)state;
    ergo_player behind = {.position = {324, 100}, .radius = 3.9f};
    const ergo_style styles[] = {ERGO_STYLE_BUBBLE, ERGO_STYLE_NEEDLE, ERGO_STYLE_BOX(0)};
    for (int of_tiles = 0; of_tiles < 2; of_tiles++) {
        reset();
        if (of_tiles)
            raise_column();
        else
            WALL(.position = {320, 0}, .span = {0, 640});
        REGION(.position = {340, 100}, .radius = 15, .effect = ERGO_REFLECT);
        for (int i = 0; i < 60; i++)
            SPAWN(.position = {250, 100}, .speed = 7 + (float)(i * i) / 4, .style = styles[i % 3],
                  .piercing = i % 2, .on_wall = i % 6 == 0 ? ERGO_WALL_BOUNCE : ERGO_WALL_STOP);
        int on_walls = 0;
        for (int tick = 0; tick < 12; tick++) {
            const ergo_events *events = run_with_players(&behind, 1, 1);
            assert_int_equal(events->hit_count + events->regions[0].bullets, 0);
            on_walls += events->wall_hit_count;
        }
        assert_int_equal(on_walls, 60);
    }
}

// The capsule reaches 42 px from its centre, and the wall from x = 320 to 336.
static void no_end_of_a_capsule_reaches_through_a_wall(void **state) {
    (void)state;
    ergo_style rod = STYLE(.radius = 2, .half_length = 40);
    const ergo_enemy enemies[] = {{1, {345, 300}, .half_size = {5, 200}},
                                  {2, {100, 300}, .radius = 5}};
    const ergo_step_desc step = {.enemies = enemies, .enemy_count = 2};
    const ergo_bullet shots[] = {{{200, 300}, .speed = 7, .on_wall = ERGO_WALL_BOUNCE},
                                 {{310, 300}, .speed = 7, .angle_turns = 0.5f},
                                 {{200, 300}, .speed = 90, .on_wall = ERGO_WALL_BOUNCE}};
    for (int i = 0; i < 2 * COUNT_OF(shots); i++) {
        raise_wall(i % 2);
        ergo_bullet shot = shots[i / 2];
        shot.style = rod;
        shot.side = ERGO_FRIENDLY;
        spawn(shot);
        const ergo_events *events = test_step(world, &step, 1);
        for (int tick = 0; tick < 60 && events->hit_count == 0; tick++)
            events = test_step(world, &step, 1);
        assert_int_equal(events->hit_count, 1);
        assert_int_equal(events->hits[0].target, 1);
        assert_near(events->hits[0].position.x, 100 + 5 + 42, 0.01); // it is whole again
    }
}

static void a_target_in_front_takes_the_bullet_from_the_wall(void **state) {
    (void)state;
    raise_column();
    ergo_enemy enemy = {.id = 1, .position = {300, 100}, .radius = 5};
    for (int i = 0; i < 4; i++)
        SPAWN(.position = {200, 100}, .speed = 400, .side = ERGO_FRIENDLY, .tag = i,
              .on_wall = (ergo_wall_response)(i % 2), .piercing = i >= 2);
    const ergo_events *events = run_with_enemies(&enemy, 1, 2);
    assert_int_equal(events->hit_count, 4);
    assert_near(events->hits[0].time, (100 - 5 - 8) / 400.0, 1e-4);
    assert_int_equal(events->wall_hit_count, 2);
    assert_true(events->wall_hits[0].tag == 2 && events->wall_hits[1].tag == 3);
    assert_int_equal(events->wall_totals[0].hits, 2);
    assert_int_equal(events->bullets, 1);
}

static void a_region_cannot_throw_a_bullet_through_a_wall(void **state) {
    (void)state;
    raise_column();
    REGION(.position = {200, 100}, .half_size = {10, 50}, .effect = ERGO_REFLECT);
    SPAWN(.position = {280, 100}, .velocity = {-100, 0});
    const ergo_events *events = run(2);
    assert_true(events->regions[0].bullets == 1 && events->wall_hit_count == 1);
    assert_int_equal(events->bullets, 0);
}

static void a_bullet_can_be_fired_from_beside_a_wall_but_not_from_inside(void **state) {
    (void)state;
    for (int of_tiles = 0; of_tiles < 2; of_tiles++) {
        raise_wall(of_tiles);
        SPAWN(.position = {320, 100}, .velocity = {-3, 0});
        SPAWN(.position = {318, 100}, .velocity = {0, 3});
        SPAWN(.position = {318, 100}, .velocity = {900, 0});
        SPAWN(.position = {321, 100}, .velocity = {-3, 0}, .on_wall = ERGO_WALL_BOUNCE);
        assert_int_equal(run(2)->wall_hit_count, 2);
        assert_int_equal(run(20)->bullets, 2);
        assert_at(test_bullet(world, 0), 257, 100, 0);
        assert_at(test_bullet(world, 1), 318, 163, 0);
    }
}

static void a_change_acts_in_the_next_step(void **state) {
    (void)state;
    raise_column();
    SPAWN(.position = {310, 104}, .speed = 10);
    SPAWN(.position = {100, 104}, .at_rest = true);
    run(1);
    assert_ok(world, ergo_tile_set(world, 20, 6, 0));
    assert_ok(world, ergo_tile_set(world, 6, 6, 9));
    assert_int_equal(ergo_tile_get(world, 6, 6), 9);
    const ergo_events *events = run(1);
    assert_true(events->wall_hit_count == 1 && events->wall_hits[0].column == 6);
    assert_int_equal(run(5)->bullets, 1);
}

static void a_bounce_outlasts_the_last_wall(void **state) {
    (void)state;
    ergo_wall wall = WALL(.position = {400, 100}, .radius = 80);
    SPAWN(.position = {310, 100}, .speed = 10, .on_wall = ERGO_WALL_BOUNCE);
    run_to_wall(NULL);
    assert_ok(world, ergo_wall_destroy(world, wall));
    run(4);
    assert_at(test_bullet(world, 0), 275.5, 100, 1e-3);
}

static void a_moving_wall_bats_a_bullet_and_crushes_it_against_another(void **state) {
    (void)state;
    ergo_wall bat = WALL(.position = {100, 100}, .half_size = {1, 50});
    SPAWN(.position = {150, 100}, .velocity = {-1, 0}, .on_wall = ERGO_WALL_BOUNCE);
    run(1);
    assert_ok(world, ergo_wall_move(world, bat, (ergo_vec2){200, 100}));
    assert_int_equal(run(1)->wall_hits[0].wall.id, bat.id);
    assert_at(test_bullet(world, 0), 205.5, 100, 1e-3);
    run(1);
    assert_at(test_bullet(world, 0), 205.5 + 2 * 100 + 1, 100, 1e-2);

    WALL(.position = {500, 0}, .span = {0, 200});
    assert_ok(world, ergo_wall_move(world, bat, (ergo_vec2){498, 100}));
    const ergo_events *events = run(1);
    assert_true(events->wall_hit_count == 1 && !events->wall_hits[0].bounced);
    assert_int_equal(events->bullets, 0);
}

static void a_wall_that_teleports_sweeps_nothing(void **state) {
    (void)state;
    ergo_wall wall = WALL(.position = {100, 100}, .radius = 10);
    SPAWN(.position = {150, 100}, .at_rest = true);
    run(2);
    ergo_wall_desc there = {.position = {200, 100}, .radius = 10, .teleported = true};
    assert_ok(world, ergo_wall_set(world, wall, &there));
    assert_int_equal(run(1)->bullets, 1);
    assert_ok(world, ergo_wall_move(world, wall, (ergo_vec2){100, 100}));
    assert_int_equal(run(1)->bullets, 0);
}

// A tick's move is a chord of the parabola, which costs at most an eighth of the gain in height.
static void a_falling_bullet_keeps_its_height(void **state) {
    (void)state;
    raise_column();
    SPAWN(.position = {100, 100}, .acceleration = {0.5f, 0}, .on_wall = ERGO_WALL_BOUNCE);
    double least = 320;
    for (int tick = 0, bounces = 0; bounces < 10; tick++) {
        assert_in_range(tick, 0, 1000);
        bounces += run(1)->wall_hit_count;
        least = bounces == 9 ? fmin(least, test_bullet(world, 0).x) : least;
    }
    assert_near(least, 100, 10 * 0.5 / 8);
}

static void patterns_say_what_their_bullets_do_at_walls(void **state) {
    (void)state;
    raise_column();
#define SHOT(extras)                                                                               \
    "<fire " extras "><direction type='absolute'>90</direction><speed>9</speed><bullet/></fire>"
    ergo_pattern pattern = test_pattern(
        world, "<action label='top'>" SHOT("ergo:walls='stop'") SHOT("ergo:walls='bounce'")
                   SHOT("ergo:walls='pass'") SHOT("ergo:wall-bounces='1'") "</action>");
    ergo_emitter_desc desc = {pattern, .position = {280, 100}, .style = ERGO_STYLE_ORB};
    assert_ok(world, ergo_emitter_start(world, &desc, NULL));
    assert_int_equal(run(12)->bullets, 3);
    const ergo_bullet_state *bullets = live_bullets(NULL);
    assert_true(bullets[0].x < 280 && bullets[1].x > 340 && bullets[2].x < 280);
}

int main(void) {
    world_desc = (ergo_world_desc){.bullet_capacity = 1000};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(a_bullet_stops_bounces_or_passes_as_it_is_told),
        WORLD_TEST(a_bullet_stops_when_its_bounces_are_spent),
        WORLD_TEST(a_wall_shields_what_is_behind_it),
        WORLD_TEST(no_end_of_a_capsule_reaches_through_a_wall),
        WORLD_TEST(a_target_in_front_takes_the_bullet_from_the_wall),
        WORLD_TEST(a_region_cannot_throw_a_bullet_through_a_wall),
        WORLD_TEST(a_bullet_can_be_fired_from_beside_a_wall_but_not_from_inside),
        WORLD_TEST(a_change_acts_in_the_next_step),
        WORLD_TEST(a_bounce_outlasts_the_last_wall),
        WORLD_TEST(a_moving_wall_bats_a_bullet_and_crushes_it_against_another),
        WORLD_TEST(a_wall_that_teleports_sweeps_nothing),
        WORLD_TEST(a_falling_bullet_keeps_its_height),
        WORLD_TEST(patterns_say_what_their_bullets_do_at_walls),
    };
    return RUN_WORLD_TESTS(tests);
}
