// What regions do to bullets.
#include "support/shared_world.h"

static const ergo_vec2 middle = {900, 500};

// The bullets that all regions affect in these ticks.
static int affected_in(int ticks) {
    int affected = 0;
    for (int tick = 0; tick < ticks; tick++) {
        const ergo_events *events = run(1);
        for (int i = 0; i < events->region_count; i++)
            affected += events->regions[i].bullets;
    }
    return affected;
}

static void destroy_and_score_remove_what_enters_before_it_hits(void **state) {
    (void)state;
    for (ergo_effect effect = ERGO_DESTROY; effect <= ERGO_SCORE; effect += ERGO_SCORE) {
        reset();
        ergo_region shield = REGION(.position = middle, .half_size = {75, 75}, .effect = effect);
        SPAWN(.position = {700, 500}, .speed = 500);
        SPAWN(.position = {700, 579}, .speed = 500);
        SPAWN(.position = {700, 579.5f}, .speed = 500);
        SPAWN(.position = middle, .delay_ticks = 1);
        const ergo_events *events = run_with_players(&(ergo_player){middle, .radius = 3}, 1, 2);
        assert_int_equal(events->hit_count, 0);
        assert_int_equal(events->bullets, 2);
        assert_int_equal(events->region_count, 1);
        assert_int_equal(events->regions[0].region.id, shield.id);
        assert_true(events->regions[0].effect == effect && events->regions[0].bullets == 2);
        assert_int_equal(affected_in(1), 1);
    }
}

static void slow_halves_the_speed_for_120_ticks_once(void **state) {
    (void)state;
    REGION(.position = middle, .radius = 2000, .effect = ERGO_SLOW);
    SPAWN(.position = {100, 100}, .speed = 4);
    SPAWN(.position = {100, 100}, .velocity = {0, 2}, .drag = 0x1p-24f);
    assert_int_equal(affected_in(1 + 120), 2);
    assert_at(test_bullet(world, 0), 100 + 240, 100, 0);
    assert_int_equal(affected_in(10), 0);
    assert_at(test_bullet(world, 0), 100 + 240 + 40, 100, 0);
    assert_at(test_bullet(world, 1), 100, 100 + 120 + 20, 0.001);
}

static void a_second_slow_restarts_the_time_and_never_quarters_the_speed(void **state) {
    (void)state;
    const ergo_region_desc slow = {.position = middle, .radius = 2000, .effect = ERGO_SLOW};
    for (int gap = 118; gap <= 120; gap++) {
        reset();
        start_region(slow);
        SPAWN(.position = {100, 100}, .speed = 4);
        run(1 + gap);
        start_region(slow);
        run(120 + 1);
        assert_at(test_bullet(world, 0), 100 + 2 * (gap + 120) + 4, 100, 0);
    }
}

static void reflect_mirrors_the_velocity_in_the_edge(void **state) {
    (void)state;
    REGION(.position = {500, 500}, .half_size = {75, 75}, .effect = ERGO_REFLECT);
    REGION(.position = {1400, 500}, .radius = 95.5f, .effect = ERGO_REFLECT);
    SPAWN(.position = {400, 450}, .velocity = {6, 2});
    SPAWN(.position = {500, 400}, .angle_turns = 0.125f, .speed = 8, .drag = 0x1p-24f);
    SPAWN(.position = {1280, 440}, .speed = 10);
    SPAWN(.position = {1450, 500}, .speed = 10);
    assert_int_equal(affected_in(12), 4);
    const ergo_bullet_state *bullets = live_bullets(NULL);
    assert_at(bullets[0].velocity, -6, 2, 0.001);
    assert_at(bullets[1].velocity, sqrt(32), -sqrt(32), 0.001);
    // It meets the circle where the normal is (-0.8, -0.6).
    assert_at(bullets[2].velocity, 10 - 16 * 0.8, -16 * 0.6, 0.001);
    assert_at(bullets[3].velocity, 10, 0, 0);
}

static void a_reflected_bullet_can_change_sides(void **state) {
    (void)state;
    REGION(.position = middle, .radius = 50, .effect = ERGO_REFLECT, .switch_side = true);
    SPAWN(.position = {700, 500}, .speed = 100);
    const ergo_enemy shooter = {1, {700, 500}, .radius = 20};
    assert_int_equal(run_with_enemies(&shooter, 1, 2)->hit_count, 0);
    const ergo_events *events = run_with_enemies(&shooter, 1, 1);
    assert_int_equal(events->hit_count, 1);
    assert_int_equal(events->hits[0].side, ERGO_FRIENDLY);
}

static void a_later_region_sees_the_reflected_move(void **state) {
    (void)state;
    REGION(.position = middle, .radius = 50, .effect = ERGO_REFLECT);
    REGION(.position = {600, 500}, .radius = 5);
    SPAWN(.position = {800, 500}, .speed = 400);
    assert_int_equal(run(2)->bullets, 0);
}

static void a_bullet_that_leaves_and_returns_is_not_affected_again(void **state) {
    (void)state;
    REGION(.position = {1800, 500}, .radius = 40, .effect = ERGO_DAMAGE);
    SPAWN(.position = {1700, 500}, .speed = 20, .bounces = 1);
    assert_int_equal(affected_in(30), 1);
    assert_true(test_bullet(world, 0).x < 1700);
}

static void filters_pick_by_side_tag_and_style(void **state) {
    (void)state;
    const unsigned both = ERGO_ACCEPT_HOSTILE | ERGO_ACCEPT_FRIENDLY;
    const struct {
        ergo_filter filter;
        int count;
    } cases[] = {
        {{0}, 1 + 2 + 4},
        {{.accept = ERGO_ACCEPT_FRIENDLY}, 8},
        {{.accept = ERGO_ACCEPT_PLAYERS | ERGO_ACCEPT_ENEMIES}, 0},
        {{.accept = both, .tag = 5}, 2 + 4 + 8},
        {{.style = ERGO_STYLE_STAR}, 1 + 4},
        {{.accept = both, .tag = 5, .style = ERGO_STYLE_STAR}, 4},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        REGION(.position = middle, .radius = 9, .effect = ERGO_DAMAGE, .filter = cases[i].filter);
    FIRE(.bullet = {middle, .style = ERGO_STYLE_STAR}, .count = 1);
    FIRE(.bullet = {middle, .tag = 5}, .count = 2);
    FIRE(.bullet = {middle, .style = ERGO_STYLE_STAR, .tag = 5}, .count = 4);
    FIRE(.bullet = {middle, .side = ERGO_FRIENDLY, .tag = 5}, .count = 8);
    const ergo_events *events = run(2);
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(events->regions[i].bullets, cases[i].count);
}

static void what_a_filter_rejects_is_tested_again_each_tick(void **state) {
    (void)state;
    REGION(.position = middle, .radius = 200, .filter = {.min_speed = 5});
    SPAWN(.position = middle, .speed = 1, .speed_rate = 1);
    assert_int_equal(run(1 + 4)->bullets, 1);
    assert_int_equal(run(1)->bullets, 0);
}

static void a_region_moves_grows_and_lasts_its_time(void **state) {
    (void)state;
    for (int i = 0; i < 20; i++)
        SPAWN(.position = {120 + 10 * (float)i, 500}, .at_rest = true);
    run(1);
    // Its front starts at 110, and gains 10 a tick.
    ergo_region wave = REGION(.position = {100, 500}, .velocity = {7, 0}, .radius = 10, .growth = 3,
                              .duration_ticks = 12);
    for (int tick = 0; tick < 12; tick++) {
        assert_true(ergo_region_running(world, wave));
        assert_int_equal(run(1)->bullets, 20 - tick);
    }
    assert_false(ergo_region_running(world, wave));
    assert_int_equal(affected_in(5), 0);

    ergo_region broom = REGION(.position = {100, 500}, .half_size = {1, 1});
    assert_int_equal(affected_in(1), 0);
    assert_ok(world, ergo_region_move(world, broom, (ergo_vec2){900, 500}));
    assert_int_equal(affected_in(1), 9);
}

static void regions_apply_in_creation_order_whatever_their_slots(void **state) {
    (void)state;
    ergo_region_desc desc = {.position = middle, .radius = 50, .effect = ERGO_DAMAGE};
    ergo_region handles[ERGO_MAX_REGIONS];
    for (int i = 0; i < ERGO_MAX_REGIONS; i++)
        handles[i] = start_region(desc);
    assert_int_equal(ergo_region_start(world, &desc, NULL), ERGO_FULL);
    assert_ok(world, ergo_region_stop(world, handles[3]));
    assert_ok(world, ergo_region_stop(world, handles[9]));
    ergo_region destroyer = REGION(.position = middle, .radius = 50);
    start_region(desc);
    FIRE(.bullet = {.position = middle}, .count = 6);
    const ergo_events *events = run(2);
    assert_int_equal(events->region_count, ERGO_MAX_REGIONS);
    assert_int_equal(events->regions[30].region.id, destroyer.id);
    for (int i = 0; i < ERGO_MAX_REGIONS; i++)
        assert_int_equal(events->regions[i].bullets, i <= 30 ? 6 : 0);
}

static void a_new_region_in_a_reused_slot_affects_everything_afresh(void **state) {
    (void)state;
    const ergo_region_desc desc = {.position = middle, .radius = 50, .effect = ERGO_DAMAGE};
    FIRE(.bullet = {.position = middle, .at_rest = true}, .count = 6);
    start_region(desc);
    assert_int_equal(affected_in(2), 6);
    for (int round = 0; round < 3; round++) {
        ergo_region handle = start_region(desc);
        assert_int_equal(affected_in(3), 6);
        assert_ok(world, ergo_region_stop(world, handle));
        assert_int_equal(affected_in(round), 0);
    }
}

int main(void) {
    world_desc = (ergo_world_desc){.bullet_capacity = 32, .emitter_capacity = 1};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(destroy_and_score_remove_what_enters_before_it_hits),
        WORLD_TEST(slow_halves_the_speed_for_120_ticks_once),
        WORLD_TEST(a_second_slow_restarts_the_time_and_never_quarters_the_speed),
        WORLD_TEST(reflect_mirrors_the_velocity_in_the_edge),
        WORLD_TEST(a_reflected_bullet_can_change_sides),
        WORLD_TEST(a_later_region_sees_the_reflected_move),
        WORLD_TEST(a_bullet_that_leaves_and_returns_is_not_affected_again),
        WORLD_TEST(filters_pick_by_side_tag_and_style),
        WORLD_TEST(what_a_filter_rejects_is_tested_again_each_tick),
        WORLD_TEST(a_region_moves_grows_and_lasts_its_time),
        WORLD_TEST(regions_apply_in_creation_order_whatever_their_slots),
        WORLD_TEST(a_new_region_in_a_reused_slot_affects_everything_afresh),
    };
    return RUN_WORLD_TESTS(tests);
}
