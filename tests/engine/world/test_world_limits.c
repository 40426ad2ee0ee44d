// Where one world ends: its handles, its last tick, and the driver's largest buffer.
#include "world/private.h" // first, since cmocka has a fail() too

#include "support/shared_world.h"

typedef struct {
    ergo_pattern pattern;
    ergo_emitter emitter;
    ergo_region region;
} handles;

static handles furnish(ergo_world *w) {
    handles h = {.pattern = test_pattern(w, "<action label='top'><wait>9</wait></action>")};
    assert_ok(w, ergo_emitter_start(w, &(ergo_emitter_desc){.pattern = h.pattern}, &h.emitter));
    assert_ok(w, ergo_region_start(w, &(ergo_region_desc){.radius = 5}, &h.region));
    return h;
}

static void assert_refused(ergo_world *w, handles h) {
    const ergo_vec2 place = {1, 1};
    const ergo_code codes[] = {
        ergo_emitter_start(w, &(ergo_emitter_desc){.pattern = h.pattern}, NULL),
        ergo_emitter_move(w, h.emitter, place),
        ergo_emitter_pause(w, h.emitter, true),
        ergo_emitter_stop(w, h.emitter),
        ergo_region_move(w, h.region, place),
        ergo_region_stop(w, h.region),
        ergo_pattern_unload(w, h.pattern)};
    for (int i = 0; i < COUNT_OF(codes); i++)
        assert_int_equal(codes[i], ERGO_STALE_HANDLE);
    assert_false(ergo_emitter_running(w, h.emitter) || ergo_region_running(w, h.region));
}

static void handles_of_another_world_living_or_gone_are_refused(void **state) {
    (void)state;
    ergo_world *gone = ergo_world_create(&world_desc, NULL);
    handles old = furnish(gone);
    ergo_world_destroy(gone);
    ergo_world *a = test_world(world_desc), *b = test_world(world_desc);
    handles of_a = furnish(a), of_b = furnish(b);
    assert_refused(a, old);
    assert_refused(a, of_b);
    assert_refused(b, of_a);
    assert_true(ergo_emitter_running(a, of_a.emitter) && ergo_region_running(b, of_b.region));
}

static void the_last_ticks_are_like_the_first_and_then_a_step_fails(void **state) {
    (void)state;
    world->simulation.state.tick = ERGO_LAST_TICK - 10;
    SPAWN(.position = {100, 100}, .speed = 2);
    SPAWN(.position = {100, 100}, .delay_ticks = ERGO_MAX_TICKS, .lifetime_ticks = ERGO_MAX_TICKS);
    SPAWN(.position = {100, 100}, .lifetime_ticks = 4);
    const ergo_events *events = run(10);
    assert_true(events->tick == ERGO_LAST_TICK && events->bullets == 2);
    assert_at(test_bullet(world, 0), 118, 100, 0);
    assert_true(test_bullet(world, 1).delayed);

    assert_null(ergo_world_step(world, NULL));
    assert_int_equal(ergo_world_error(world)->code, ERGO_FULL);
    reset();
    assert_int_equal(run(1)->tick, 1);
}

static void ids_stay_whole_up_to_their_limit(void **state) {
    (void)state;
    const uint64_t late = (UINT64_C(1) << 48) - 2 * (uint64_t)ERGO_MAX_BULLETS - 2;
    world->simulation.state.next_id = late;
    SPAWN(.position = {100, 100}, .velocity = {-2, -1}, .drag = 1);
    run(4);
    assert_int_equal(test_bullet(world, 0).id, late);
    assert_int_equal(
        run_with_players(&(ergo_player){{98, 99}, .radius = 3}, 1, 1)->hits[0].bullet_id, late);
    SPAWN(.position = {100, 100});
    run(1);
    assert_null(ergo_world_step(world, NULL));
    assert_int_equal(ergo_world_error(world)->code, ERGO_FULL);
}

// Intel's drivers allow 128 MiB in a block, and a script has two of 96 bytes.
static void the_default_room_for_scripts_shrinks_to_fit(void **state) {
    (void)state;
    const gpu_limits intel = {.block_bytes = 128 << 20, .texels = 1 << 27};
    ergo_world_desc desc = {.bullet_capacity = 1000000, .emitter_capacity = 256};
    assert_int_equal(simulation_fitting_scripts(&intel, &desc), 1000000);
    desc.bullet_capacity = 5000000;
    assert_int_equal(simulation_fitting_scripts(&intel, &desc),
                     ((128 << 20) - 256 * 16 * 52 * 8) / 96);

    ergo_world *large =
        test_world((ergo_world_desc){.bullet_capacity = 1500000, .no_drawing = true});
    assert_in_range(ergo_world_info(large).desc.script_capacity, 1380000, 1500000);
}

int main(void) {
    world_desc = (ergo_world_desc){.bullet_capacity = 64, .emitter_capacity = 2};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(handles_of_another_world_living_or_gone_are_refused),
        WORLD_TEST(the_last_ticks_are_like_the_first_and_then_a_step_fails),
        WORLD_TEST(ids_stay_whole_up_to_their_limit),
        WORLD_TEST(the_default_room_for_scripts_shrinks_to_fit),
    };
    return RUN_WORLD_TESTS(tests);
}
