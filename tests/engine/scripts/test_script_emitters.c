// The host's control over emitters and patterns.
#include "support/world.h"

static const char every_third_tick[] =
    "<action label='top'><repeat><times>2</times><action><fire><speed>0</speed><bullet/></fire>"
    "<wait>3</wait></action></repeat></action>";

static ergo_world *make_world(void) {
    return test_world(
        (ergo_world_desc){.no_drawing = true, .bullet_capacity = 100, .emitter_capacity = 2});
}

static ergo_emitter start(ergo_world *world, const char *text, ergo_emitter_desc desc) {
    ergo_emitter handle = {0};
    desc.pattern = test_pattern(world, text);
    assert_ok(world, ergo_emitter_start(world, &desc, &handle));
    return handle;
}

// A digit for each tick.
static void assert_fires(ergo_world *world, const char *counts) {
    for (; *counts; counts++)
        assert_int_equal(test_step(world, NULL, 1)->fired, *counts - '0');
}

static void an_emitter_ends_with_its_pattern_unless_it_loops(void **state) {
    (void)state;
    ergo_world *world = make_world();
    ergo_emitter once = start(world, every_third_tick, (ergo_emitter_desc){0});
    assert_fires(world, "100100");
    assert_true(ergo_emitter_running(world, once));
    assert_fires(world, "0");
    assert_false(ergo_emitter_running(world, once));

    start(world, every_third_tick, (ergo_emitter_desc){.loop = true, .loop_pause_ticks = 2});
    assert_fires(world, "100100000100100000");
    assert_int_equal(ergo_emitter_stop(world, once), ERGO_STALE_HANDLE);
}

static void a_looping_emitter_draws_new_random_numbers_in_each_round(void **state) {
    (void)state;
    ergo_world *world = make_world();
    start(world, "<action label='top'><fire><speed>$rand</speed><bullet/></fire></action>",
          (ergo_emitter_desc){.loop = true});
    assert_fires(world, "11");
    assert_true(test_bullet(world, 0).speed != test_bullet(world, 1).speed);
}

static void a_pause_holds_waits_ramps_and_motion(void **state) {
    (void)state;
    ergo_world *world = make_world();
    ergo_emitter handle =
        start(world,
              "<action label='top'><changeSpeed><speed>4</speed><term>4</term></changeSpeed>"
              "<wait>4</wait><fire><bullet/></fire><wait>9</wait></action>",
              (ergo_emitter_desc){.position = {50, 100}});
    assert_fires(world, "00");
    assert_ok(world, ergo_emitter_pause(world, handle, true));
    assert_fires(world, "0000000");
    assert_ok(world, ergo_emitter_pause(world, handle, false));
    assert_fires(world, "001");
    ergo_vec2 position = {0};
    assert_ok(world, ergo_emitter_position(world, handle, &position));
    assert_near(position.y, 100 + 1 + 2 + 3 + 4, 1e-4);
}

static void bullets_leave_from_where_the_emitter_was_moved(void **state) {
    (void)state;
    ergo_world *world = make_world();
    ergo_emitter handle = start(world, every_third_tick, (ergo_emitter_desc){.position = {5, 5}});
    assert_fires(world, "100");
    assert_ok(world, ergo_emitter_move(world, handle, (ergo_vec2){70, 80}));
    assert_fires(world, "1");
    assert_near(test_bullet(world, 0).x, 5, 0);
    assert_near(test_bullet(world, 1).y, 80, 0);
}

static void an_emitters_look_reaches_its_grandchildren(void **state) {
    (void)state;
    ergo_world *world = make_world();
    start(world,
          "<action label='top'><fire ergo:tag='2' ergo:colour='red'><bullet><action><fire><bullet/>"
          "</fire></action></bullet></fire></action>",
          (ergo_emitter_desc){.style = ERGO_STYLE_HEART,
                              .colour = ERGO_COLOUR_TEAL,
                              .tag = 8,
                              .side = ERGO_FRIENDLY});
    assert_fires(world, "11");
    for (int i = 0; i < 2; i++) {
        ergo_bullet_state bullet = test_bullet(world, i);
        assert_int_equal(bullet.style, ERGO_STYLE_HEART);
        assert_int_equal(bullet.colour, ERGO_COLOUR_TEAL);
        assert_int_equal(bullet.side, ERGO_FRIENDLY);
        assert_int_equal(bullet.tag, i == 0 ? 2 : 8);
    }
}

static void unloading_stops_emitters_and_scripts_and_the_bullets_fly_on(void **state) {
    (void)state;
    ergo_world *world = make_world();
    ergo_emitter_desc desc = {
        .pattern = test_pattern(world, "<action label='top'><fire><bullet><action><wait>3</wait>"
                                       "<vanish/></action></bullet></fire></action>"),
        .loop = true};
    assert_ok(world, ergo_emitter_start(world, &desc, NULL));
    assert_fires(world, "11");
    assert_ok(world, ergo_pattern_unload(world, desc.pattern));
    test_pattern(world, every_third_tick);
    assert_fires(world, "000000");
    ergo_stats stats = ergo_world_stats(world);
    assert_true(stats.bullets == 2 && stats.scripts == 0 && stats.emitters == 0);
    assert_int_equal(ergo_emitter_start(world, &desc, NULL), ERGO_STALE_HANDLE);
}

static void an_emitter_past_the_capacity_is_refused(void **state) {
    (void)state;
    ergo_world *world = make_world();
    ergo_emitter_desc desc = {.pattern = test_pattern(world, every_third_tick)};
    for (int i = 0; i < 3; i++)
        assert_int_equal(ergo_emitter_start(world, &desc, NULL), i < 2 ? ERGO_OK : ERGO_FULL);
    assert_fires(world, "2002");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(an_emitter_ends_with_its_pattern_unless_it_loops),
        GL_TEST(a_looping_emitter_draws_new_random_numbers_in_each_round),
        GL_TEST(a_pause_holds_waits_ramps_and_motion),
        GL_TEST(bullets_leave_from_where_the_emitter_was_moved),
        GL_TEST(an_emitters_look_reaches_its_grandchildren),
        GL_TEST(unloading_stops_emitters_and_scripts_and_the_bullets_fly_on),
        GL_TEST(an_emitter_past_the_capacity_is_refused),
    };
    return RUN_GL_TESTS(tests);
}
