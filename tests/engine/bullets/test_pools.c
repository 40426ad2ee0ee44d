// Full pools, birth order and ids.
#include "support/random.h"
#include "support/shared_world.h"

enum {
    CAPACITY = 10000
};

static void assert_holds_the_first_tags(void) {
    int count = 0;
    const ergo_bullet_state *bullets = live_bullets(&count);
    assert_int_equal(count, CAPACITY);
    for (int i = 0; i < count; i++)
        assert_int_equal(bullets[i].tag, i);
}

static uint64_t hash_after_calls(int calls) {
    reset();
    for (int i = 0; i < calls; i++)
        SPAWN(.position = {900, 500}, .angle_turns = (float)i / 999, .tag = i % 60000);
    assert_int_equal(run(1)->fired, CAPACITY);
    assert_int_equal(ergo_world_stats(world).dropped, calls - CAPACITY);
    run(5);
    assert_holds_the_first_tags();
    return test_hash(world);
}

static void too_many_calls_drop_the_latest_and_harm_nothing(void **state) {
    (void)state;
    uint64_t just_full = hash_after_calls(CAPACITY);
    assert_int_equal(hash_after_calls(2 * CAPACITY), just_full);
    assert_int_equal(hash_after_calls(100000), just_full);
}

static void a_volley_that_does_not_fit_keeps_its_first_bullets(void **state) {
    (void)state;
    FIRE(.bullet = {.position = {900, 500}}, .count = 2 * CAPACITY);
    FIRE(.count = INT32_MAX);
    FIRE(.count = INT32_MAX);
    assert_int_equal(run(1)->bullets, CAPACITY);
    assert_int_equal(ergo_world_stats(world).dropped, CAPACITY + 2 * (uint64_t)INT32_MAX);
    assert_near(test_bullet(world, CAPACITY - 1).angle_turns, 0.5 - 0.5 / CAPACITY, 1e-6);
}

// Every tick refills the pool, so the dead must never take the room of the living.
static void survivors_keep_their_order_and_state_and_ids_are_never_reused(void **state) {
    (void)state;
    static struct { int born, lifetime; } records[12 * CAPACITY];
    test_random random = {5};
    int made = 0, live = 0;
    for (int tick = 1; tick <= 40; tick++) {
        for (; live < CAPACITY; live++) {
            int lifetime = 1 + random_below(&random, 30);
            records[++made].born = tick;
            records[made].lifetime = lifetime;
            SPAWN(.position = {100, (float)(made % 1000)}, .lifetime_ticks = lifetime,
                  .velocity = {1, 0}, .acceleration = {tick > 10 ? (float)(made % 2) : 0, 0});
        }
        int reported = run(1)->bullets;
        const ergo_bullet_state *bullet = live_bullets(&live);
        assert_int_equal(live, reported);
        for (int id = 1; id <= made; id++) {
            int moves = tick - records[id].born;
            if (moves >= records[id].lifetime)
                continue;
            int gained = records[id].born > 10 && id % 2 ? moves * (moves + 1) / 2 : 0;
            assert_int_equal(bullet->id, id);
            assert_at(*bullet, 100 + moves + gained, id % 1000, 0);
            bullet++;
            reported--;
        }
        assert_int_equal(reported, 0);
    }
    assert_int_equal(ergo_world_stats(world).dropped, 0);
}

static void a_hit_names_its_bullet_by_an_id_that_is_never_reused(void **state) {
    (void)state;
    const ergo_player player = {{500, 500}, .radius = 9};
    uint64_t last = 0;
    for (int round = 0; round < 15; round++) {
        FIRE(.bullet = {.position = {500, 500}}, .count = 1000);
        run(1);
        const ergo_bullet_state *bullets = live_bullets(NULL);
        const ergo_events *events = run_with_players(&player, 1, 1);
        assert_int_equal(events->hit_count, 1000);
        for (int i = 0; i < 1000; i++) {
            assert_true(events->hits[i].bullet_id == bullets[i].id && bullets[i].id > last);
            last = bullets[i].id;
        }
    }
}

int main(void) {
    world_desc = (ergo_world_desc){.bullet_capacity = CAPACITY, .emitter_capacity = 1};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(too_many_calls_drop_the_latest_and_harm_nothing),
        WORLD_TEST(a_volley_that_does_not_fit_keeps_its_first_bullets),
        WORLD_TEST(survivors_keep_their_order_and_state_and_ids_are_never_reused),
        WORLD_TEST(a_hit_names_its_bullet_by_an_id_that_is_never_reused),
    };
    return RUN_WORLD_TESTS(tests);
}
