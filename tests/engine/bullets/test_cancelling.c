// Cancelled bullets give up their room at once.
#include "support/random.h"
#include "support/shared_world.h"

enum {
    CAPACITY = 3000,
    LASERS = 20,
    SCRIPTS = 50
};

static void a_volley_in_the_same_tick_takes_their_room(void **state) {
    (void)state;
    const ergo_laser beam = {ERGO_LASER_STRAIGHT, .length = 9};
    for (int round = 1; round <= 4; round++) {
        assert_ok(world, ergo_cancel_side(world, ERGO_HOSTILE));
        FIRE(.bullet = {.position = {900, 500}, .laser = beam, .tag = round}, .count = LASERS);
        FIRE(.bullet = {.position = {900, 500}, .tag = round}, .count = CAPACITY - LASERS);
        assert_int_equal(run(1)->bullets, CAPACITY);
        assert_int_equal(test_bullet(world, 0).tag, round);
        assert_int_equal(ergo_world_stats(world).lasers, LASERS);
    }
    assert_int_equal(ergo_world_stats(world).dropped, 0);
}

static void so_does_an_emitter(void **state) {
    (void)state;
    ergo_emitter_desc desc = {
        test_pattern(
            world,
            "<action label='top'><fire ergo:ring='50'><bullet><action><wait>99</wait>"
            "<vanish/></action></bullet></fire><fire ergo:ring='2950'><bullet/></fire></action>"),
        .position = {900, 500}};
    for (int round = 0; round < 3; round++) {
        assert_ok(world, ergo_cancel_side(world, ERGO_HOSTILE));
        assert_ok(world, ergo_emitter_start(world, &desc, NULL));
        assert_int_equal(run(3)->bullets, CAPACITY);
        assert_int_equal(ergo_world_stats(world).scripts, SCRIPTS);
    }
    assert_int_equal(ergo_world_stats(world).dropped, 0);
}

// The model is a list of tags. Aimed bullets show that those not yet stepped are still found.
static void any_order_of_calls_agrees_with_a_list(void **state) {
    (void)state;
    static int tags[CAPACITY];
    const ergo_player below = {{900, 1000}, .intangible = true};
    test_random random = {12};
    int live = 0, dropped = 0;
    for (int call = 0; call < 400; call++) {
        int tag = random_below(&random, 4), choice = random_below(&random, 8), kept = 0;
        if (choice < 4) {
            int count = random_below(&random, CAPACITY / 2);
            FIRE(.bullet = {.position = {900, 500}, .at_rest = true, .aimed = true, .tag = tag},
                 .shape = ERGO_FAN, .count = count);
            for (; count > 0 && live < CAPACITY; count--)
                tags[live++] = tag;
            dropped += count;
        } else if (choice < 7) {
            assert_ok(world, ergo_cancel_tag(world, tag));
            for (int i = 0; i < live; i++)
                if (tags[i] != tag)
                    tags[kept++] = tags[i];
            live = kept;
        } else {
            assert_int_equal(run_with_players(&below, 1, 1)->bullets, live);
            const ergo_bullet_state *bullets = live_bullets(&kept);
            assert_int_equal(kept, live);
            for (int i = 0; i < live; i++)
                assert_true(bullets[i].tag == tags[i] && bullets[i].angle_turns == 0.25f);
            assert_int_equal(ergo_world_stats(world).dropped, dropped);
        }
    }
}

int main(void) {
    world_desc = (ergo_world_desc){.bullet_capacity = CAPACITY,
                                   .laser_capacity = LASERS,
                                   .script_capacity = SCRIPTS,
                                   .emitter_capacity = 1};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(a_volley_in_the_same_tick_takes_their_room),
        WORLD_TEST(so_does_an_emitter),
        WORLD_TEST(any_order_of_calls_agrees_with_a_list),
    };
    return RUN_WORLD_TESTS(tests);
}
