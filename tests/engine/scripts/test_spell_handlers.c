// `on` and `every tick`. A bullet's age is the count of its moves so far, so an event of its k-th
// move is handled at age k.
#include "engine/scripts/spell_world.h"

#include <stdio.h>
#include <string.h>

static void handlers_run_in_order_before_the_script_from_birth_on(void **state) {
    (void)state;
    assert_shows(
        spell_world(),
        "bullet b(k) { lifetime: 3\n show(1); every tick { show(k + age) }; wait; show(2)\n"
        "on signal go { show(50) }; every tick { show(20) } }\n"
        "pattern main { fire b(10); wait; signal go }",
        6, 10, 20, 1, 11, 50, 20, 2, 12, 20);
}

static void handlers_share_arguments_and_first_variables(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    assert_shows(
        world,
        "pattern main(a, b) { var n = 0; every tick { n += a; var t = n * b; n += 0 * t }\n"
        "var p = (b, 1); wait until n > 9; show(n); show(age); show(p.x); n = 100; wait 2\n"
        "show(n); vanish }",
        9, 10, 3, -7, 105);
    assert_shows(world, "pattern main { var n = 3; every tick { n *= 2 }; wait 2; show(n) }", 4,
                 24);
}

static void handlers_leave_the_scripts_loops_and_calls_alone(void **state) {
    (void)state;
    assert_shows(spell_world(),
                 "pattern noise(v) { var w = v * v; repeat 2 { w += sin(w) * cos(v) } }\n"
                 "pattern count(k) { for i in 0..2 { var j = k + i; wait 2; show(j) } }\n"
                 "pattern again(k) { show(k); wait 3; again(k + 1) }\n"
                 "pattern main(a) { every tick { noise(age); if age == 9 { show(a) } }\n"
                 "count(10); count(20); again(30) }",
                 12, 10, 11, 20, 21, 30, 2.5, 31);
}

static void handlers_run_while_a_together_does(void **state) {
    (void)state;
    assert_shows(
        spell_world(),
        "pattern main { var n = 0; every tick { n += 1 }; on signal go { show(100 + n) }\n"
        "together { { wait 2; signal go; show(n) }; { wait until signal go; wait; show(age) } }\n"
        "show(n) }",
        7, 3, 104, 4, 5);
}

static void a_wide_loop_may_end_a_handler(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    spell_play(world,
               "pattern main { every tick { fire orb, ring: 50 * age }; wait; fire orb, ring: 7 }",
               3);
    assert_int_equal(ergo_world_stats(world).fired, 0 + 50 + 7 + 100);
}

static void return_ends_one_part_and_vanish_all(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    assert_shows(world,
                 "bullet b { every tick { if age != 1 { return }; show(1) }\n"
                 "every tick { if age == 2 { show(2); vanish } }; every tick { show(10 + age) }\n"
                 "return; show(99) }\n pattern main { fire b }",
                 9, 10, 1, 11, 2);
    assert_int_equal(ergo_world_stats(world).scripts, 0);
}

static void an_emitter_with_handlers_lasts_until_it_vanishes(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    ergo_emitter emitter = spell_play(world, "pattern main { on signal end { vanish } }", 20);
    assert_ok(world, ergo_emitter_signal(world, emitter, "end"));
    spell_step(world, 1);
    assert_false(ergo_emitter_running(world, emitter));
}

#define WATCHER "bullet b { lifetime: 12\n"

static void each_edge_is_met_once_by_a_bullet_from_the_field(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    assert_shows(world,
                 WATCHER
                 "on wall(left) { show(100 + age) }; on wall(right, top) { show(200 + age) }\n"
                 "on wall(bottom) { show(300 + age) }; on wall { show(age) } }\n"
                 "pattern main { fire b, at: (1, 50), velocity: (-2, 0)\n"
                 "fire b, at: (field.x - 3, 50), velocity: (2, 0)\n"
                 "fire b, at: (50, 6), velocity: (0, -2)\n"
                 "fire b, at: (50, field.y - 7), velocity: (0, 2) }",
                 14, 101, 1, 202, 2, 203, 3, 304, 4);
    assert_shows(world,
                 WATCHER "on wall { show(age) } }\n"
                         "pattern main { fire b, at: (50, -5), velocity: (0, 2)\n"
                         "fire b, at: (5, -5), velocity: (-2, 0); fire b, at: (0, 50), speed: 0\n"
                         "fire b, at: (0, 9), velocity: (0, -2) }",
                 14, 5);
}

static void a_bullet_that_jumps_the_margin_still_meets_the_wall(void **state) {
    (void)state;
    assert_shows(spell_world(),
                 "bullet b { on wall { show(y - field.y) } }\n"
                 "pattern main { fire b, at: (50, field.y - 310), angle: 90, speed: 300 }",
                 6, 290);
}

static void a_bounce_is_handled_at_the_wall(void **state) {
    (void)state;
    assert_shows(spell_world(),
                 WATCHER
                 "on bounce { show(age); show(x / 10); show(velocity.x) }; on wall { show(50) } }\n"
                 "pattern main { fire b, at: (500, 50), velocity: (-400, 0), bounces: 2 }",
                 14, 2, 0, 400, 50, 7, 192, -400, 50);
}

// The wall's face is at x = 1000, and the bullet reaches it in its third move.
static ergo_wall play_at_a_wall(ergo_world *world, const char *script) {
    char text[400];
    snprintf(text, sizeof text,
             "bullet b { style: pellet\n %s }\n pattern main { fire b, at: (950, 100), angle: 0, "
             "speed: 20 }",
             script);
    spell_play(world, text, 1);
    ergo_wall wall;
    assert_ok(world, ergo_wall_create(
                         world, &(ergo_wall_desc){.position = {1100, 100}, .half_size = {100, 50}},
                         &wall));
    return wall;
}

static void a_solid_wall_holds_a_bullet_for_its_handler(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    play_at_a_wall(world, "on wall { fire orb, at: (age, x), speed: 0 }; on bounce { vanish }");
    assert_int_equal(spell_step(world, 3)->bullets, 1);
    assert_int_equal(spell_step(world, 1)->fired, 1);
    assert_int_equal(spell_step(world, 5)->bullets, 1);
    assert_near(test_bullet(world, 0).x, 3, 0);
    assert_near(test_bullet(world, 0).y, 996, 4);

    play_at_a_wall(world, "on wall(right) { fire orb }");
    assert_int_equal(spell_step(world, 3)->bullets, 0);

    ergo_wall wall = play_at_a_wall(world, "on wall(solid) { fire orb, at: (9, 9), speed: 0 }");
    spell_step(world, 3);
    assert_ok(world, ergo_wall_destroy(world, wall));
    assert_int_equal(spell_step(world, 5)->bullets, 2);
}

static void a_solid_wall_holds_a_slowed_bullet_until_its_handler_has_run(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    // It meets the wall in each of the four ticks that share its third move.
    for (int late = 0; late < 4; late++)
        for (int turns = 0; turns < 2; turns++) {
            ergo_wall wall = play_at_a_wall(world, turns ? "on wall(solid) { angle = 180 }"
                                                         : "on wall(solid) { colour = red }");
            ergo_wall_desc place = {{1095 + 5 * (float)late, 100}, .half_size = {100, 50}};
            assert_ok(world, ergo_wall_set(world, wall, &place));
            assert_ok(world, ergo_change(world, NULL, &(ergo_change_desc){.time_scale = 0.25f}));
            int hits = 0;
            for (int tick = 0; tick < 12; tick++)
                hits += spell_step(world, 1)->wall_hit_count;
            assert_int_equal(hits, 1);
            assert_int_equal(ergo_world_stats(world).bullets, 1);
            assert_int_equal(spell_step(world, 1)->bullets, turns);
        }
}

static void a_bounce_off_a_solid_wall_is_a_bounce(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    play_at_a_wall(world,
                   "walls: bounce\n on bounce { fire orb, at: (age, 100 + velocity.x), speed: 0 }\n"
                   "on wall { fire orb, speed: 0 }");
    assert_int_equal(spell_step(world, 9)->bullets, 3);
    assert_near(test_bullet(world, 1).x, 3, 0);
    assert_near(test_bullet(world, 1).y, 80, 1e-3);
}

static void the_edges_go_with_a_field_that_scrolls(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    spell_play(world, "pattern main { fire orb, speed: 0 { on wall(left) { fire orb } } }", 3);
    assert_ok(world, ergo_world_scroll(world, (ergo_vec2){EMITTER_X + 10, 0}));
    assert_int_equal(spell_step(world, 4)->bullets, 2);
}

static void a_frozen_bullet_reacts_when_it_thaws(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    ergo_emitter emitter = spell_play(world,
                                      "pattern main { fire orb { on signal go { fire orb }; wait "
                                      "until signal go; wait 2; fire orb }; wait 99 }",
                                      3);
    assert_ok(world, ergo_change(world, &(ergo_selection){0},
                                 &(ergo_change_desc){.freeze = true, .for_ticks = 4}));
    assert_ok(world, ergo_emitter_signal(world, emitter, "go"));
    assert_int_equal(spell_step(world, 4)->bullets, 1);
    assert_int_equal(spell_step(world, 1)->bullets, 2);
    assert_int_equal(spell_step(world, 1)->bullets, 2);
    assert_int_equal(spell_step(world, 1)->bullets, 3);
}

static int fired_past_a_player(const char *text, int ticks, int *grazes) {
    ergo_world *world = spell_world();
    spell_play(world, text, 1);
    ergo_player player = {.position = {100, 100}, .radius = 1, .graze_radius = 30};
    int fired = 0;
    bool grazed = false;
    for (int tick = 0; tick < ticks; tick++) {
        const ergo_events *events =
            test_step(world, &(ergo_step_desc){.players = &player, .player_count = 1}, 1);
        assert_int_equal(events->fired, grazed);
        grazed = events->players[0].grazes != 0;
        *grazes += grazed;
        fired += events->fired;
    }
    return fired;
}

static void a_graze_is_handled_in_the_next_tick(void **state) {
    (void)state;
    int grazes = 0;
    assert_int_equal(
        fired_past_a_player("bullet b { style: pellet; on graze { fire orb, at: (900, 900) } }\n"
                            "pattern main { fire b, at: (20, 120), angle: 0, speed: 10 }",
                            16, &grazes),
        1);
    assert_int_equal(
        fired_past_a_player("bullet b { laser: straight; on graze { fire orb, at: (900, 900) } }\n"
                            "pattern main { fire b, at: (20, 120), angle: 0, speed: 0 }",
                            3 * ERGO_LASER_GRAZE_TICKS, &grazes),
        3);
    assert_int_equal(grazes, 4);
}

static void a_handler_that_never_ends_is_cut_short_in_each_tick(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    assert_shows(world, "pattern main { every tick { show(age); while age < 2 { } }; show(9) }", 3,
                 0, 1, 2, 9);
    assert_int_equal(ergo_world_stats(world).script_overruns, 2);
}

static void unloading_a_pattern_ends_its_handlers(void **state) {
    (void)state;
    static const char text[] = "pattern main { fire orb, speed: 0 { every tick { fire orb } } }";
    ergo_world *world = spell_world();
    ergo_emitter_desc desc = {.position = {500, 500}};
    assert_ok(world, ergo_pattern_load_memory(world, "t.spell", text, strlen(text), &desc.pattern));
    assert_ok(world, ergo_emitter_start(world, &desc, NULL));
    assert_int_equal(spell_step(world, 3)->bullets, 3);
    assert_ok(world, ergo_pattern_unload(world, desc.pattern));
    assert_int_equal(spell_step(world, 3)->bullets, 3);
    assert_int_equal(ergo_world_stats(world).scripts, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(handlers_run_in_order_before_the_script_from_birth_on),
        GL_TEST(handlers_share_arguments_and_first_variables),
        GL_TEST(handlers_leave_the_scripts_loops_and_calls_alone),
        GL_TEST(handlers_run_while_a_together_does),
        GL_TEST(a_wide_loop_may_end_a_handler),
        GL_TEST(return_ends_one_part_and_vanish_all),
        GL_TEST(an_emitter_with_handlers_lasts_until_it_vanishes),
        GL_TEST(each_edge_is_met_once_by_a_bullet_from_the_field),
        GL_TEST(a_bullet_that_jumps_the_margin_still_meets_the_wall),
        GL_TEST(a_bounce_is_handled_at_the_wall),
        GL_TEST(a_solid_wall_holds_a_bullet_for_its_handler),
        GL_TEST(a_solid_wall_holds_a_slowed_bullet_until_its_handler_has_run),
        GL_TEST(a_bounce_off_a_solid_wall_is_a_bounce),
        GL_TEST(the_edges_go_with_a_field_that_scrolls),
        GL_TEST(a_frozen_bullet_reacts_when_it_thaws),
        GL_TEST(a_graze_is_handled_in_the_next_tick),
        GL_TEST(a_handler_that_never_ends_is_cut_short_in_each_tick),
        GL_TEST(unloading_a_pattern_ends_its_handlers),
    };
    return RUN_GL_TESTS(tests);
}
