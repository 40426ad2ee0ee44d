// Volleys, aim, scatter, and what the events say was fired.
#include "support/shared_world.h"

static const double tolerance = 2 * POSITION_STEP;

static void assert_heading(ergo_bullet_state bullet, double turns, double speed) {
    assert_at(bullet.velocity, speed * cos(TURN * turns), speed * sin(TURN * turns), tolerance);
}

static const ergo_bullet_state *appeared(int expected) {
    assert_int_equal(run(1)->bullets, expected);
    return live_bullets(NULL);
}

static void a_ring_is_even_and_starts_along_the_angle(void **state) {
    (void)state;
    FIRE(.bullet = {.position = {900, 500}, .angle_turns = 0.125f, .speed = 5}, .count = 777,
         .radius = 40);
    const ergo_bullet_state *bullets = appeared(777);
    for (int i = 0; i < 777; i++) {
        double turns = 0.125 + i / 777.0;
        assert_heading(bullets[i], turns, 5);
        assert_at(bullets[i], 900 + 40 * cos(TURN * turns), 500 + 40 * sin(TURN * turns),
                  tolerance);
    }
}

static void a_fan_is_centred_on_the_angle(void **state) {
    (void)state;
    ergo_volley fan = {
        .bullet = {.angle_turns = 0.25f}, .shape = ERGO_FAN, .count = 5, .spread_turns = 0.125f};
    fire(fan);
    fan.count = 1;
    fire(fan);
    fan.count = 0;
    fire(fan);
    const ergo_bullet_state *bullets = appeared(6);
    for (int i = 0; i < 5; i++)
        assert_heading(bullets[i], 0.25 + (i - 2) / 32.0, 3);
    assert_heading(bullets[5], 0.25, 3);
}

static void a_stack_steps_its_speed(void **state) {
    (void)state;
    FIRE(.bullet = {.angle_turns = 0.375f}, .shape = ERGO_STACK, .count = 4);
    FIRE(.bullet = {.speed = 2}, .shape = ERGO_STACK, .count = 4, .speed_step = -1.5f);
    const ergo_bullet_state *bullets = appeared(8);
    for (int i = 0; i < 4; i++) {
        assert_heading(bullets[i], 0.375, 3 + i / 4.0);
        assert_heading(bullets[4 + i], 0, 2 - 1.5 * i);
    }
}

static void a_vanishing_step_is_no_step(void **state) {
    (void)state;
    FIRE(.shape = ERGO_STACK, .count = 4000, .speed_step = -1e-30f);
    assert_heading(appeared(4000)[3999], 0, 3);
}

static void a_spiral_leaves_in_turn(void **state) {
    (void)state;
    const ergo_bullet first = {.position = {900, 500}, .delay_ticks = 2};
    FIRE(.bullet = first, .shape = ERGO_SPIRAL, .count = 12);
    FIRE(.bullet = first, .shape = ERGO_SPIRAL, .count = 12, .spread_turns = -2,
         .delay_step_ticks = 0.5f);
    run(1 + 2 + 20);
    const ergo_bullet_state *bullets = live_bullets(NULL);
    for (int i = 0; i < 24; i++) {
        double turns = i < 12 ? i / 12.0 : -2 * (i - 12) / 12.0;
        double distance = 3 * (20 - (i < 12 ? i : floor((i - 12) / 2.0)));
        assert_at(bullets[i], 900 + distance * cos(TURN * turns),
                  500 + distance * sin(TURN * turns), 20 * POSITION_STEP);
    }
}

static void aim_is_at_the_nearest_living_player(void **state) {
    (void)state;
    const ergo_player players[] = {{.position = {100, 900}},
                                   {.position = {520, 500}, .dead = true},
                                   {.position = {800, 100}, .intangible = true},
                                   {.position = {1800, 1000}}};
    SPAWN(.position = {500, 500}, .aimed = true);
    SPAWN(.position = {100, 700}, .aimed = true, .angle_turns = 0.125f);
    SPAWN(.position = {500, 500});
    FIRE(.bullet = {.position = {1800, 800}, .aimed = true}, .count = 2, .radius = 10);
    run_with_players(players, 4, 1);
    const ergo_bullet_state *bullets = live_bullets(NULL);
    assert_heading(bullets[0], atan2(-400, 300) / TURN, 3);
    assert_heading(bullets[1], 0.375, 3);
    assert_heading(bullets[2], 0, 3);
    assert_at(bullets[3], 1800, 810, 0);
    assert_at(bullets[4], 1800, 790, 0);
}

static void aim_with_no_living_player_is_at_angle_zero(void **state) {
    (void)state;
    SPAWN(.position = {500, 500}, .aimed = true);
    run_with_players(&(ergo_player){.position = {100, 900}, .dead = true}, 1, 1);
    assert_heading(test_bullet(world, 0), 0, 3);
}

static uint64_t scatter_from(uint64_t seed) {
    assert_ok(world, ergo_world_reset(world, seed));
    FIRE(.bullet = {.position = {900, 500}, .angle_turns = 0.5f, .speed = 4}, .shape = ERGO_FAN,
         .count = 4000, .scatter = {100, 20}, .scatter_turns = 0.125f, .scatter_speed = 2);
    run(1);
    return test_hash(world);
}

static void scatter_is_even_independent_and_seeded(void **state) {
    (void)state;
    assert_int_not_equal(scatter_from(1), scatter_from(2));
    assert_int_equal(scatter_from(1), scatter_from(1));
    const ergo_bullet_state *bullets = live_bullets(NULL);
    int corners[16] = {0};
    double squares[4] = {0};
    for (int i = 0; i < 4000; i++) {
        const double shares[] = {(bullets[i].x - 900) / 100, (bullets[i].y - 500) / 20,
                                 ((double)bullets[i].angle_turns - 0.5) * 8,
                                 ((double)bullets[i].speed - 4) / 2};
        int corner = 0;
        for (int which = 0; which < 4; which++) {
            assert_near(shares[which], 0, 1);
            squares[which] += shares[which] * shares[which];
            corner |= (shares[which] > 0) << which;
        }
        corners[corner]++;
    }
    // Four standard deviations each.
    for (int corner = 0; corner < 16; corner++)
        assert_near(corners[corner], 250, 62);
    for (int which = 0; which < 4; which++)
        assert_near(squares[which] / 4000, 1 / 3.0, 0.019);
}

static void an_array_keeps_its_order_and_looks(void **state) {
    (void)state;
    const ergo_bullet array[] = {
        {.tag = ERGO_MAX_TAG},
        {.side = ERGO_FRIENDLY},
        {.style = ERGO_STYLE_STAR, .colour = ERGO_COLOUR_PINK},
    };
    assert_ok(world, ergo_spawn_array(world, array, 3));
    const ergo_bullet_state *bullets = appeared(3);
    assert_int_equal(bullets[0].tag, ERGO_MAX_TAG);
    assert_int_equal(bullets[0].style, ERGO_STYLE_ORB);
    assert_int_equal(bullets[1].side, ERGO_FRIENDLY);
    assert_int_equal(bullets[1].style, ERGO_STYLE_BOLT);
    assert_int_equal(bullets[2].style, ERGO_STYLE_STAR);
    assert_int_equal(bullets[2].colour, ERGO_COLOUR_PINK);
}

static void events_count_what_hosts_and_patterns_fired(void **state) {
    (void)state;
    ergo_emitter_desc emitter = {.position = {900, 500}};
    emitter.pattern = test_pattern(
        world,
        "<action label='top'><fire ergo:ring='9' ergo:style='star'><bullet/></fire></action>");
    assert_ok(world, ergo_emitter_start(world, &emitter, NULL));
    FIRE(.bullet = {.style = ERGO_STYLE_STAR}, .count = 20);
    SPAWN(.side = ERGO_FRIENDLY);
    const ergo_events *events = run(1);
    assert_int_equal(events->fired, 30);
    assert_int_equal(events->fired_by_style[ERGO_STYLE_STAR], 29);
    assert_int_equal(events->fired_by_style[ERGO_STYLE_BOLT], 1);
    assert_int_equal(run(1)->fired, 0);
    assert_int_equal(ergo_world_stats(world).fired, 30);
}

static void cancelling_takes_a_tag_or_a_side_and_does_no_harm(void **state) {
    (void)state;
    for (int i = 0; i < 8; i++)
        SPAWN(.position = {100, 100}, .tag = i % 2 + 1, .delay_ticks = i < 4 ? 0 : 50,
              .side = i & 2 ? ERGO_FRIENDLY : ERGO_HOSTILE);
    run(1);
    SPAWN(.tag = 1);
    assert_ok(world, ergo_cancel_tag(world, 1));
    SPAWN(.position = {900, 900}, .tag = 1);
    const ergo_events *events = run_with_players(&(ergo_player){{100, 100}, .radius = 9}, 1, 1);
    assert_int_equal(events->hit_count, 1);
    assert_int_equal(events->hits[0].tag, 2);
    assert_int_equal(events->bullets, 4);

    assert_ok(world, ergo_cancel_side(world, ERGO_FRIENDLY));
    const ergo_bullet_state *bullets = appeared(2);
    assert_true(bullets[0].side == ERGO_HOSTILE && bullets[0].delayed && bullets[1].tag == 1);
    assert_ok(world, ergo_cancel_side(world, ERGO_HOSTILE));
    assert_int_equal(run(1)->bullets, 0);
}

int main(void) {
    world_desc = (ergo_world_desc){.bullet_capacity = 4000, .emitter_capacity = 1};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(a_ring_is_even_and_starts_along_the_angle),
        WORLD_TEST(a_fan_is_centred_on_the_angle),
        WORLD_TEST(a_stack_steps_its_speed),
        WORLD_TEST(a_vanishing_step_is_no_step),
        WORLD_TEST(a_spiral_leaves_in_turn),
        WORLD_TEST(aim_is_at_the_nearest_living_player),
        WORLD_TEST(aim_with_no_living_player_is_at_angle_zero),
        WORLD_TEST(scatter_is_even_independent_and_seeded),
        WORLD_TEST(an_array_keeps_its_order_and_looks),
        WORLD_TEST(events_count_what_hosts_and_patterns_fired),
        WORLD_TEST(cancelling_takes_a_tag_or_a_side_and_does_no_harm),
    };
    return RUN_WORLD_TESTS(tests);
}
