// Snapshots, resets and separate worlds all give the same play.
#include "support/melee.h"
#include "support/shared_world.h"

static melee new_game(ergo_world *in, uint64_t seed) {
    return (melee){.random = {seed}, .pattern = melee_pattern(in)};
}

static ergo_snapshot *take_snapshot(void) {
    ergo_snapshot *snapshot = ergo_snapshot_create(world);
    assert_non_null(snapshot);
    return snapshot;
}

static ergo_world *second_world(void) {
    ergo_world_desc desc = melee_desc;
    desc.seed = WORLD_SEED;
    return test_world(desc);
}

static uint64_t step_and_play(melee *game, int ticks) {
    melee_begin_step(game, world);
    uint64_t digest = melee_end_step(world);
    return digest ^ melee_play(game, world, ticks);
}

// Snapshots are taken with commands queued, and restored in any order, from other futures too.
static void restoring_and_stepping_gives_the_same_play(void **state) {
    (void)state;
    struct {
        ergo_snapshot *snapshot;
        melee game;
        uint64_t hash, play;
    } saves[8];
    melee game = new_game(world, 1);
    for (int i = 0; i < COUNT_OF(saves); i++) {
        melee_command(&game, world);
        saves[i].snapshot = take_snapshot();
        saves[i].game = game;
        saves[i].hash = test_hash(world);
        saves[i].play = step_and_play(&game, 14);
    }
    ergo_stats stats = ergo_world_stats(world);
    assert_true(stats.scripts > 0 && stats.lasers > 0 && stats.dropped > 0);
    assert_true(stats.fired > 5 * (uint64_t)melee_desc.bullet_capacity);

    const int order[] = {6, 0, 7, 3, 3, 5, 1, 4, 2};
    for (int turn = 0; turn < COUNT_OF(order); turn++) {
        int i = order[turn];
        assert_ok(world, ergo_snapshot_restore(world, saves[i].snapshot));
        assert_int_equal(test_hash(world), saves[i].hash);
        game = saves[i].game;
        assert_int_equal(step_and_play(&game, 14), saves[i].play);
        game.random.state++;
        melee_play(&game, world, turn);
        melee_command(&game, world);
        if (turn % 3 == 0)
            reset();
    }
    for (int i = 0; i < COUNT_OF(saves); i++)
        ergo_snapshot_destroy(saves[i].snapshot);
}

static void handles_from_before_a_snapshot_work_and_later_ones_never_do(void **state) {
    (void)state;
    const ergo_emitter_desc desc = {.pattern = melee_pattern(world)};
    ergo_region kept = REGION(.radius = 9);
    ergo_snapshot *snapshot = take_snapshot();
    ergo_region lost = REGION(.radius = 9);
    ergo_emitter lost_emitter = {0};
    assert_ok(world, ergo_emitter_start(world, &desc, &lost_emitter));
    assert_ok(world, ergo_region_stop(world, kept));

    assert_ok(world, ergo_snapshot_restore(world, snapshot));
    ergo_snapshot_destroy(snapshot);
    REGION(.radius = 9);
    assert_ok(world, ergo_emitter_start(world, &desc, NULL));
    assert_true(ergo_region_running(world, kept));
    assert_int_equal(ergo_region_stop(world, lost), ERGO_STALE_HANDLE);
    assert_int_equal(ergo_emitter_stop(world, lost_emitter), ERGO_STALE_HANDLE);
}

static void a_snapshot_needs_its_own_world_and_only_the_patterns_that_it_runs(void **state) {
    (void)state;
    const char *waits = "<action label='top'><fire><bullet><action><wait>50</wait><vanish/>"
                        "</action></bullet></fire></action>";
    ergo_pattern idle = melee_pattern(world), running = test_pattern(world, waits);
    assert_ok(world,
              ergo_emitter_start(world, &(ergo_emitter_desc){running, .position = {99, 99}}, NULL));
    run(5);
    assert_true(ergo_world_stats(world).emitters == 0 && ergo_world_stats(world).scripts == 1);
    ergo_snapshot *snapshot = take_snapshot();
    assert_int_equal(ergo_snapshot_restore(second_world(), snapshot), ERGO_BAD_ARGUMENT);
    assert_ok(world, ergo_pattern_unload(world, idle));
    assert_ok(world, ergo_snapshot_restore(world, snapshot));

    assert_ok(world, ergo_pattern_unload(world, running));
    run(1);
    uint64_t hash = test_hash(world);
    assert_int_equal(ergo_snapshot_restore(world, snapshot), ERGO_STALE_HANDLE);
    assert_int_equal(test_hash(world), hash);

    test_pattern(world, waits);
    assert_ok(world, ergo_snapshot_restore(world, snapshot));
    assert_int_equal(run(40)->bullets, 1);
    assert_int_equal(run(10)->bullets, 0);
    assert_int_equal(ergo_pattern_unload(world, running), ERGO_STALE_HANDLE);
    ergo_snapshot_destroy(snapshot);
}

static void a_reset_world_plays_as_a_new_one_beside_it(void **state) {
    (void)state;
    melee earlier = new_game(world, 3);
    assert_ok(world, ergo_world_reset(world, WORLD_SEED + 1));
    melee_play(&earlier, world, 40);
    melee_command(&earlier, world);
    reset();

    ergo_world *worlds[] = {world, second_world()};
    melee games[] = {new_game(worlds[0], 4), new_game(worlds[1], 4)};
    assert_int_equal(test_hash(worlds[0]), test_hash(worlds[1]));
    for (int tick = 0; tick < 60; tick++) {
        for (int i = 0; i < 2; i++) {
            melee_command(&games[i], worlds[i]);
            melee_begin_step(&games[i], worlds[i]);
        }
        assert_int_equal(melee_end_step(worlds[0]), melee_end_step(worlds[1]));
    }
    assert_int_equal(ergo_world_stats(worlds[0]).fired, ergo_world_stats(worlds[1]).fired);
    assert_false(ergo_emitter_running(world, earlier.emitter));

    uint64_t hash = test_hash(worlds[1]);
    melee_play(&earlier, world, 5);
    assert_int_equal(test_hash(worlds[1]), hash);
}

// One that is never full, so that only the times of its compactions differ.
static uint64_t play_with_capacity(int bullets) {
    ergo_world_desc desc = melee_desc;
    desc.bullet_capacity = bullets;
    desc.script_capacity = desc.laser_capacity = 1000;
    ergo_world *roomy = test_world(desc);
    melee game = new_game(roomy, 5);
    uint64_t digest = melee_play(&game, roomy, 80);
    assert_int_equal(ergo_world_stats(roomy).dropped, 0);
    return digest;
}

static void play_does_not_depend_on_when_slots_are_compacted(void **state) {
    (void)state;
    assert_int_equal(play_with_capacity(2000), play_with_capacity(40000));
}

int main(void) {
    world_desc = melee_desc;
    const struct CMUnitTest tests[] = {
        WORLD_TEST(restoring_and_stepping_gives_the_same_play),
        WORLD_TEST(handles_from_before_a_snapshot_work_and_later_ones_never_do),
        WORLD_TEST(a_snapshot_needs_its_own_world_and_only_the_patterns_that_it_runs),
        WORLD_TEST(a_reset_world_plays_as_a_new_one_beside_it),
        WORLD_TEST(play_does_not_depend_on_when_slots_are_compacted),
    };
    return RUN_WORLD_TESTS(tests);
}
