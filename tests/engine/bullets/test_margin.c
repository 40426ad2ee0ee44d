// What is on its way in, or reaches into the field, lives beyond the margin.
#include "support/shared_world.h"

static const ergo_player player = {{960, 540}, .radius = 3};

static int first_hit(int ticks) {
    for (int tick = 1; tick <= ticks; tick++)
        if (run_with_players(&player, 1, 1)->hit_count)
            return tick;
    return 0;
}

// An orb of radius 4.5 touches after 1500 - 7.5 px, which is its 30th move.
static void a_bullet_from_far_outside_arrives_from_any_side(void **state) {
    (void)state;
    for (int eighth = 0; eighth < 8; eighth++) {
        reset();
        double angle = TURN * eighth / 8;
        SPAWN(.position = {(float)(960 - 1500 * cos(angle)), (float)(540 - 1500 * sin(angle))},
              .aimed = true, .speed = 50, .delay_ticks = eighth);
        assert_int_equal(first_hit(50), 1 + eighth + 30);
    }
}

static void one_that_starts_from_rest_arrives_too(void **state) {
    (void)state;
    SPAWN(.position = {-200, 540}, .speed_rate = 10); // 5 n (n - 1) px after n moves
    assert_int_equal(first_hit(30), 1 + 16);

    ergo_emitter_desc desc = {
        test_pattern(world,
                     "<action label='top'><fire><speed>0</speed><bullet><action><wait>9</wait>"
                     "<changeSpeed><speed>100</speed><term>1</term></changeSpeed>"
                     "</action></bullet></fire></action>"),
        .position = {960, -400}};
    assert_ok(world, ergo_emitter_start(world, &desc, NULL));
    assert_in_range(first_hit(30), 1 + 9 + 10, 1 + 9 + 12);
}

static void one_that_will_never_arrive_goes(void **state) {
    (void)state;
    SPAWN(.position = {-200, 540}, .velocity = {-1, 0});
    SPAWN(.position = {-200, 540}, .velocity = {0, 1});
    SPAWN(.position = {-200, 540}, .at_rest = true);
    SPAWN(.position = {-200, 540}, .angle_turns = 0.5f, .laser.kind = ERGO_LASER_STRAIGHT);
    SPAWN(.position = {-900, 1000}, .velocity = {1, 72});
    assert_int_equal(run(2)->bullets, 1);
    assert_int_equal(run(1)->bullets, 1);
    assert_int_equal(run(1)->bullets, 0);
}

static void a_beam_lives_while_it_reaches_into_the_field(void **state) {
    (void)state;
    SPAWN(.position = {-500, 540}, .laser.kind = ERGO_LASER_STRAIGHT, .lifetime_ticks = 25);
    assert_int_equal(first_hit(5), 2);
    assert_int_equal(first_hit(20), ERGO_LASER_HIT_TICKS);

    reset(); // it backs out, and its tip, with half its width, is at 604 - 10 n
    SPAWN(.position = {0, 100}, .velocity = {-10, 0},
          .laser = {ERGO_LASER_STRAIGHT, .length = 600});
    assert_int_equal(run(1 + 61)->bullets, 1);
    assert_int_equal(run(1)->bullets, 0);

    reset(); // a lighthouse, which starts by pointing away
    SPAWN(.position = {-500, 540}, .angle_turns = 0.5f, .angle_rate_turns = 1 / 32.0f,
          .laser.kind = ERGO_LASER_STRAIGHT);
    assert_int_equal(first_hit(30), 1 + 16);

    reset();
    SPAWN(.position = {960, -960}, .angle_turns = 0.25f, .speed = 50,
          .laser.kind = ERGO_LASER_CURVED);
    assert_int_equal(first_hit(50), 1 + 30);
}

static void a_bullet_wider_than_the_margin_leaves_whole(void **state) {
    (void)state;
    SPAWN(.position = {0, 100}, .velocity = {-10, 0}, .style = STYLE(.size = 400, .radius = 195));
    assert_int_equal(run(1 + 19)->bullets, 1);
    assert_int_equal(run(1)->bullets, 0);
}

static void a_strict_margin_removes_whatever_is_beyond_it(void **state) {
    (void)state;
    ergo_world *strict = test_world(
        (ergo_world_desc){.bullet_capacity = 2, .no_drawing = true, .strict_margin = true});
    const ergo_bullet outside[] = {{.position = {-200, 540}},
                                   {.position = {-200, 540}, .laser.kind = ERGO_LASER_STRAIGHT}};
    assert_ok(strict, ergo_spawn_array(strict, outside, 2));
    assert_int_equal(test_step(strict, NULL, 2)->bullets, 0);
}

int main(void) {
    world_desc = (ergo_world_desc){.bullet_capacity = 16, .emitter_capacity = 1};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(a_bullet_from_far_outside_arrives_from_any_side),
        WORLD_TEST(one_that_starts_from_rest_arrives_too),
        WORLD_TEST(one_that_will_never_arrive_goes),
        WORLD_TEST(a_beam_lives_while_it_reaches_into_the_field),
        WORLD_TEST(a_bullet_wider_than_the_margin_leaves_whole),
        WORLD_TEST(a_strict_margin_removes_whatever_is_beyond_it),
    };
    return RUN_WORLD_TESTS(tests);
}
