// Straight, curved and friendly lasers.
#include "support/shared_world.h"

enum {
    LASERS = 4
};

static const ergo_laser beam = {ERGO_LASER_STRAIGHT, .length = 600, .width = 10};

static void a_straight_laser_is_a_capsule_from_its_bullet(void **state) {
    (void)state;
    const struct {
        double along, across;
        bool hit;
    } cases[] = {{300, 7.99, true},  {300, -8.01, false}, {607.99, 0, true},
                 {608.01, 0, false}, {-7.99, 0, true},    {-6, 6, false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        reset();
        SPAWN(.position = {200, 100}, .angle_turns = 0.0625f, .laser = beam);
        double x = cos(TURN / 16), y = sin(TURN / 16);
        ergo_player player = {{(float)(200 + cases[i].along * x - cases[i].across * y),
                               (float)(100 + cases[i].along * y + cases[i].across * x)},
                              .radius = 3};
        const ergo_events *events = run_with_players(&player, 1, 2);
        assert_int_equal(events->hit_count, cases[i].hit);
        assert_int_equal(events->bullets, 1);
        double nearest = fmax(0, fmin(600, cases[i].along));
        if (cases[i].hit)
            assert_at(events->hits[0].position, 200 + nearest * x, 100 + nearest * y, 0.001);
    }
}

static void after_its_warning_it_hits_and_grazes_at_intervals(void **state) {
    (void)state;
    SPAWN(.position = {100, 500}, .laser = {ERGO_LASER_STRAIGHT, .warning_ticks = 12}, .damage = 4,
          .lifetime_ticks = 12 + 31);
    ergo_player players[] = {{{900, 500}, 3, .graze_radius = 20},
                             {{900, 515}, 3, .graze_radius = 20},
                             {{1900, 506}, 3, .intangible = true},
                             {{900, 524.5f}, 3, .graze_radius = 20}};
    run_with_players(players, 4, 1);
    for (int tick = -12; tick < 45; tick++) {
        players[2].intangible = tick < 3;
        const ergo_events *events = run_with_players(players, 4, 1);
        bool harms = tick >= 0 && tick < 31;
        assert_int_equal(events->players[0].damage, harms && tick % 10 == 0 ? 4 : 0);
        assert_int_equal(events->players[1].grazes, harms && tick % 5 == 0);
        assert_int_equal(events->players[2].hits, harms && tick % 10 == 3);
        assert_int_equal(events->hit_count, events->players[0].hits + events->players[2].hits);
        assert_int_equal(events->players[0].grazes + events->players[3].grazes, 0);
    }
}

static void neither_a_fast_player_nor_a_fast_beam_jumps_the_other(void **state) {
    (void)state;
    SPAWN(.position = {100, 500}, .laser = beam);
    run_with_players(&(ergo_player){{400, 400}, .radius = 3}, 1, 2);
    const ergo_events *events = run_with_players(&(ergo_player){{400, 600}, .radius = 3}, 1, 1);
    assert_int_equal(events->hit_count, 1);
    assert_near(events->hits[0].time, 92 / 200.0, 0.001);

    reset();
    SPAWN(.position = {100, 500}, .angle_turns = -0.03f, .angle_rate_turns = 0.06f, .laser = beam);
    SPAWN(.position = {100, 400}, .velocity = {0, 200}, .laser = beam);
    assert_int_equal(run_with_players(&(ergo_player){{600, 500}, .radius = 3}, 1, 2)->hit_count, 2);
}

// The laser turns a sixty-fourth of a circle each tick, and a player appears at an old position.
static bool trail_covers(int moves, int ticks_ago) {
    reset();
    SPAWN(.position = {900, 200}, .speed = 20, .angle_rate_turns = 1 / 64.0f,
          .laser = {ERGO_LASER_CURVED, .length = 30, .width = 4});
    double x = 900, y = 200;
    for (int move = 0; move < moves - ticks_ago; move++) {
        x += 20 * cos(TURN * move / 64);
        y += 20 * sin(TURN * move / 64);
    }
    run(moves);
    return run_with_players(&(ergo_player){{(float)x, (float)y}, .radius = 3}, 1, 1)->hit_count;
}

static void a_curved_laser_covers_its_last_positions(void **state) {
    (void)state;
    assert_true(trail_covers(5, 5));
    assert_true(trail_covers(40, 0));
    assert_true(trail_covers(140, 17));
    assert_true(trail_covers(140, 30));
    assert_false(trail_covers(140, 31));
    assert_false(trail_covers(40, -1));
}

static void a_curved_laser_stays_until_its_tail_has_left(void **state) {
    (void)state;
    SPAWN(.position = {1900, 500}, .speed = 10, .laser = {ERGO_LASER_CURVED, .length = 20});
    assert_int_equal(run(1 + 20 + 8)->bullets, 1);
    assert_int_equal(run(1)->bullets, 0);
    assert_int_equal(ergo_world_stats(world).lasers, 0);
}

static void a_friendly_laser_hits_every_enemy_along_it_at_intervals(void **state) {
    (void)state;
    const ergo_enemy enemies[] = {{3, {300, 510}, .radius = 6},
                                  {1, {690, 500}, .half_size = {5, 5}},
                                  {2, {400, 512}, .radius = 6},
                                  {4, {720, 500}, .radius = 6}};
    const ergo_player owner = {{100, 500}, .radius = 9};
    const ergo_step_desc step = {&owner, 1, enemies, .enemy_count = 4};
    SPAWN(.position = {100, 500}, .laser = beam, .side = ERGO_FRIENDLY, .lifetime_ticks = 21);
    test_step(world, &step, 1);
    for (int tick = 0; tick < 35; tick++) {
        const ergo_events *events = test_step(world, &step, 1);
        bool due = tick % 10 == 0 && tick < 21;
        assert_int_equal(events->hit_count, due ? 2 : 0);
        assert_true(events->enemies[0].hits == due && events->enemies[1].hits == due);
        if (due)
            assert_at(events->hits[1].position, 300, 500, 0.001);
    }
}

static void a_reused_record_keeps_no_trail_and_no_timer(void **state) {
    (void)state;
    const ergo_laser trail = {ERGO_LASER_CURVED, .length = ERGO_MAX_TRAIL_TICKS};
    const ergo_player players[] = {{{200, 100}, .radius = 30}, {{900, 800}, .radius = 3}};
    FIRE(.bullet = {.position = {100, 100}, .laser = trail}, .shape = ERGO_FAN, .count = LASERS);
    run(60);
    assert_int_equal(run_with_players(players, 2, 1)->players[0].hits, LASERS);
    assert_ok(world, ergo_cancel_side(world, ERGO_HOSTILE));
    assert_int_equal(run_with_players(players, 2, 1)->bullets, 0);

    FIRE(.bullet = {.position = {900, 800}, .laser = trail}, .count = LASERS);
    const ergo_player swapped[] = {{{900, 800}, 3, .teleported = true},
                                   {{500, 400}, 400, .teleported = true}};
    run_with_players(swapped, 2, 1);
    for (int tick = 0; tick < 12; tick++) {
        const ergo_events *events = run_with_players(swapped, 2, 1);
        assert_int_equal(events->players[0].hits, tick % 10 == 0 ? LASERS : 0);
        assert_int_equal(events->players[1].hits, 0);
    }
}

static void a_laser_follows_its_bullet_through_a_compaction(void **state) {
    (void)state;
    FIRE(.bullet = {.position = {900, 900}, .lifetime_ticks = 1}, .count = 50);
    SPAWN(.position = {100, 500}, .laser = beam, .tag = 6);
    run(3);
    const ergo_events *events = run_with_players(&(ergo_player){{400, 500}, .radius = 3}, 1, 1);
    assert_int_equal(events->hit_count, 1);
    assert_int_equal(events->hits[0].tag, 6);
}

static void lasers_beyond_their_capacity_are_dropped_and_counted(void **state) {
    (void)state;
    FIRE(.bullet = {.position = {900, 500}, .laser = beam}, .count = LASERS + 3);
    SPAWN(.position = {900, 500});
    assert_int_equal(run(1)->bullets, LASERS + 1);
    ergo_stats stats = ergo_world_stats(world);
    assert_true(stats.lasers == LASERS && stats.dropped == 3);
}

int main(void) {
    world_desc =
        (ergo_world_desc){.bullet_capacity = 64, .laser_capacity = LASERS, .emitter_capacity = 1};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(a_straight_laser_is_a_capsule_from_its_bullet),
        WORLD_TEST(after_its_warning_it_hits_and_grazes_at_intervals),
        WORLD_TEST(neither_a_fast_player_nor_a_fast_beam_jumps_the_other),
        WORLD_TEST(a_curved_laser_covers_its_last_positions),
        WORLD_TEST(a_curved_laser_stays_until_its_tail_has_left),
        WORLD_TEST(a_friendly_laser_hits_every_enemy_along_it_at_intervals),
        WORLD_TEST(a_reused_record_keeps_no_trail_and_no_timer),
        WORLD_TEST(a_laser_follows_its_bullet_through_a_compaction),
        WORLD_TEST(lasers_beyond_their_capacity_are_dropped_and_counted),
    };
    return RUN_WORLD_TESTS(tests);
}
