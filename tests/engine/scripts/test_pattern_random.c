// Seeded random patterns, and patterns written to exhaust the machine.
#include "support/random_pattern.h"
#include "support/world.h"

enum {
    CAPACITY = 1500,
    SEEDS = 40,
    TICKS = 16
};

static ergo_world *small_world(void) {
    return test_world((ergo_world_desc){.no_drawing = true,
                                        .field_size = {480, 640},
                                        .bullet_capacity = CAPACITY,
                                        .script_capacity = 400,
                                        .laser_capacity = 30,
                                        .emitter_capacity = 1});
}

static const ergo_step_desc scene = {
    .players = &(ergo_player){.position = {200, 260}, .radius = 3, .graze_radius = 20},
    .player_count = 1,
    .holes = &(ergo_hole){.position = {300, 200}},
    .hole_count = 1,
};

static void start(ergo_world *world, ergo_pattern pattern) {
    assert_ok(world, ergo_world_reset(world, 5));
    ergo_emitter_desc desc = {.pattern = pattern, .position = {240, 160}, .rank = 0.6};
    assert_ok(world, ergo_emitter_start(world, &desc, NULL));
}

static uint64_t play(ergo_world *world, uint64_t seed, bool serial) {
    static random_pattern text;
    random_pattern_write(&text, seed, serial);
    ergo_pattern pattern = {0};
    assert_ok(world,
              ergo_pattern_load_memory(world, "random", text.text, (size_t)text.size, &pattern));
    start(world, pattern);
    test_step(world, &scene, TICKS);

    static ergo_bullet_state bullets[CAPACITY];
    int count = 0;
    assert_ok(world, ergo_world_read_bullets(world, bullets, CAPACITY, &count));
    assert_int_equal(count, ergo_world_stats(world).bullets);
    for (int i = 1; i < count; i++)
        assert_true(bullets[i - 1].id < bullets[i].id);
    uint64_t hash = test_hash(world);
    assert_ok(world, ergo_pattern_unload(world, pattern));
    return hash;
}

static void random_patterns_give_the_same_state_with_and_without_parallel_volleys(void **state) {
    (void)state;
    ergo_world *world = small_world();
    uint64_t fired = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        uint64_t parallel = play(world, seed, false);
        ergo_stats stats = ergo_world_stats(world);
        if (parallel != play(world, seed, true))
            fail_msg("seed %d differs", (int)seed);
        assert_int_equal(stats.script_overruns, 0);
        assert_int_equal(stats.dropped, ergo_world_stats(world).dropped);
        assert_int_equal(stats.divisions_by_zero, ergo_world_stats(world).divisions_by_zero);
        fired += stats.fired;
    }
    assert_true(fired > 100 * SEEDS);
}

static void endless_recursion_without_a_wait_is_cut_each_tick_and_counted(void **state) {
    (void)state;
    ergo_world *world = small_world();
    start(world,
          test_pattern(world, "<action label='top'><actionRef label='top'/><vanish/></action>"));
    test_step(world, NULL, 3);
    assert_int_equal(ergo_world_stats(world).script_overruns, 3);
    assert_int_equal(ergo_world_stats(world).emitters, 1);
}

static void a_long_loop_without_a_wait_goes_on_in_later_ticks_and_loses_nothing(void **state) {
    (void)state;
    ergo_world *world = small_world();
    start(world, test_pattern(world, "<action label='top'><repeat><times>3</times><action>"
                                     "<repeat><times>3750</times><action><wait>0</wait></action>"
                                     "</repeat><fire><bullet/></fire></action></repeat></action>"));
    assert_int_equal(test_step(world, NULL, 1)->bullets, 1);
    assert_int_equal(test_step(world, NULL, 3)->bullets, 3);
    assert_int_equal(ergo_world_stats(world).script_overruns, 2);
}

static void bullets_that_double_every_tick_stop_at_the_pools(void **state) {
    (void)state;
    ergo_world *world = small_world();
    start(world,
          test_pattern(world, "<action label='top'><fireRef label='two'/></action>"
                              "<fire label='two' ergo:ring='2'><bullet><action>"
                              "<fireRef label='two'/><wait>999</wait></action></bullet></fire>"));
    test_step(world, NULL, 30);
    ergo_stats stats = ergo_world_stats(world);
    assert_int_equal(stats.scripts, 400);
    assert_int_equal(stats.bullets, 400);
    assert_int_equal(stats.fired + stats.dropped, 2 + 2 * 400);
}

static void two_billion_shots_in_a_tick_fill_the_pool_in_order(void **state) {
    (void)state;
    ergo_world *world = small_world();
    start(world, test_pattern(world, "<action label='top'><repeat><times>2e9</times><action><fire>"
                                     "<speed type='sequence'>0.001</speed><bullet/></fire>"
                                     "</action></repeat></action>"));
    assert_int_equal(test_step(world, NULL, 1)->bullets, CAPACITY);
    assert_near(test_bullet(world, CAPACITY - 1).speed, 1 + 0.001 * (CAPACITY - 1), 1e-5);
    assert_true(ergo_world_stats(world).dropped > 30000000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(random_patterns_give_the_same_state_with_and_without_parallel_volleys),
        GL_TEST(endless_recursion_without_a_wait_is_cut_each_tick_and_counted),
        GL_TEST(a_long_loop_without_a_wait_goes_on_in_later_ticks_and_loses_nothing),
        GL_TEST(bullets_that_double_every_tick_stop_at_the_pools),
        GL_TEST(two_billion_shots_in_a_tick_fill_the_pool_in_order),
    };
    return RUN_GL_TESTS(tests);
}
