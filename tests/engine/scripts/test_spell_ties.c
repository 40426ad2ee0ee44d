// Bullets that attach, follow paths and are let go, against formulas.
#include "engine/scripts/spell_world.h"

#include <string.h>

static ergo_world *world;

static void assert_place(int index, double x, double y) {
    assert_near(test_bullet(world, index).x - EMITTER_X, x, 1e-3);
    assert_near(test_bullet(world, index).y - EMITTER_Y, y, 1e-3);
}

static void move_to(ergo_emitter emitter, float x, float y) {
    assert_ok(world, ergo_emitter_move(world, emitter,
                                       (ergo_vec2){(float)EMITTER_X + x, (float)EMITTER_Y + y}));
}

static void a_bullet_goes_with_its_emitter_until_that_ends(void **state) {
    (void)state;
    world = spell_world();
    ergo_emitter emitter =
        spell_play(world,
                   "pattern main { angle = 0; speed = 3\n"
                   "fire orb, offset: (0, 20), angle: 90, speed: 1 { attach emitter }; wait 99 }",
                   5);
    assert_place(0, 15, 24);
    move_to(emitter, -100, 50);
    spell_step(world, 1);
    assert_place(0, -97, 75);
    assert_ok(world, ergo_emitter_stop(world, emitter));
    spell_step(world, 3);
    assert_shot(world, 0, -97, 78, 90, 1);
    assert_int_equal(ergo_world_stats(world).scripts, 0);
}

static void position_is_measured_from_the_anchor_and_distance_is_not(void **state) {
    (void)state;
    world = spell_world();
    assert_shows(world,
                 "pattern main { fire orb, offset: (30, 40), speed: 0 { attach emitter\n"
                 "show(y); show(distance(emitter)); position = (6, 8); show(distance(emitter))\n"
                 "wait; detach; show(x - 900); vanish }; wait 9 }",
                 4, 40, 50, 10, 6);
}

static const char moons[] =
    "bullet moon(r) { speed: 0\n attach parent; follow polar(r, 30 * age) }\n"
    "pattern main { fire orb, ring: 3000, lifetime: 2; fire ring, angle: 0, speed: 2 {\n"
    "fire moon(50); ease scale to 3 over 20 by in_quad; ease y += 90 over 30 } }";

// The moon is born in tick 2, and at the end of tick `now` is where it will be at age now - 2.
static void assert_moons(int now) {
    double x = 2 * (now - 1), y = 3 * (now - 1);
    assert_place(0, x, y);
    assert_place(1, x + 50 * COS(30 * (now - 2)), y + 50 * SIN(30 * (now - 2)));
    assert_near(test_bullet(world, 0).scale, 1 + 2 * pow((now - 2) / 20.0, 2), 1e-4);
}

// The ring's death brings a compaction.
static void a_moon_circles_its_parent_through_compaction_and_snapshots(void **state) {
    (void)state;
    world = spell_world();
    spell_play(world, moons, 3);
    ergo_snapshot *snapshot = ergo_snapshot_create(world);
    uint64_t hashes[2];
    for (int round = 0; round < 2; round++) {
        for (int now = 4; now < 20; now++) {
            spell_step(world, 1);
            assert_moons(now);
        }
        hashes[round] = test_hash(world);
        spell_step(world, 20);
        assert_ok(world, ergo_snapshot_restore(world, snapshot));
    }
    assert_true(hashes[0] == hashes[1]);
    ergo_snapshot_destroy(snapshot);
}

static void a_parents_end_lets_go_and_attaching_is_one_level_deep(void **state) {
    (void)state;
    world = spell_world();
    spell_play(world,
               "pattern main { fire orb, angle: 0, speed: 5, lifetime: 4 {\n"
               "fire rice, angle: 90, speed: 1 { attach parent\n"
               "fire star, at: (900, 400), speed: 0 { attach parent } } } }",
               8);
    assert_shot(world, 0, 20, 6, 90, 1);
    assert_place(1, 0, -100);
}

static void a_path_keeps_copies_and_starts_where_the_body_is(void **state) {
    (void)state;
    world = spell_world();
    spell_play(world,
               "pattern main { fire orb, angle: 90, speed: 2 { var gain = 3; wait 2\n"
               "follow (gain * age, age * age); gain = 100; wait 3; detach }\n"
               "follow (-age, 0); wait 6; fire rice, speed: 0 }",
               6);
    assert_place(0, 15, 4 + 25);
    spell_step(world, 2);
    assert_shot(world, 0, 15, 4 + 25 + 4, 90, 2);
    assert_place(1, -6, 0);
}

static void a_paused_emitter_and_a_frozen_bullet_go_on_from_where_they_were(void **state) {
    (void)state;
    world = spell_world();
    ergo_emitter emitter = spell_play(world,
                                      "pattern main { ease x += 80 over 8\n"
                                      "fire orb, speed: 0 { attach emitter }; wait 99 }",
                                      3);
    assert_ok(world, ergo_emitter_pause(world, emitter, true));
    spell_step(world, 9);
    assert_ok(world, ergo_emitter_pause(world, emitter, false));
    spell_step(world, 2);
    assert_place(0, 50, 0);

    spell_play(world, "pattern main { fire orb { follow (age, 0); ease scale to 9 over 8 } }", 4);
    assert_ok(world, ergo_change(world, NULL, &(ergo_change_desc){.freeze = true, .for_ticks = 5}));
    spell_step(world, 5 + 2);
    assert_place(0, 5, 0);
    assert_near(test_bullet(world, 0).scale, 5, 1e-4);
}

// A needle has a radius of 1.5, and reaches 9 further along itself.
static void hits_are_swept_with_the_anchor_and_a_bullet_points_along_its_angle(void **state) {
    (void)state;
    world = spell_world();
    for (int misses = 0; misses < 2; misses++) {
        ergo_emitter emitter = spell_play(
            world, "pattern main { fire needle, angle: 90, speed: 0 { attach emitter }; wait 9 }",
            3);
        move_to(emitter, 400, 0);
        ergo_player player = {
            {EMITTER_X + 100, (float)(EMITTER_Y + 11 + misses)}, .radius = 1, .teleported = true};
        const ergo_events *events =
            test_step(world, &(ergo_step_desc){.players = &player, .player_count = 1}, 1);
        assert_int_equal(events->hit_count, !misses);
    }
}

static void an_attached_bullet_may_swing_out_past_the_margin(void **state) {
    (void)state;
    world = spell_world();
    spell_play(world,
               "pattern main { fire orb { attach emitter; follow polar(900, 20 * age) }; wait 99 }",
               19);
    assert_place(0, 900, 0);
}

static void faults_are_explained(void **state) {
    (void)state;
    world = spell_world();
    const char *const cases[][2] = {
        {"pattern main { ease sped to 1 over 2 }", "the nearest is \"speed\""},
        {"pattern main { ease speed to 1 over 2 by out_cubc }", "the nearest is \"out_cubic\""},
        {"pattern main { ease speed to 1 }", "write ease QUANTITY"},
        {"pattern main { fire orb { ease colour to red over 2 } }", "only at once"},
        {"pattern main { ease position to 1 over 2 }", "expected a point"},
        {"pattern main { scale = 2 }", "only a bullet"},
        {"pattern main { attach emitter }", "only a bullet"},
        {"pattern main { fire orb { attach player } }", "attach emitter, or"},
        {"function f() { speed = 1; return 1 }\npattern main { wait f() }", "only calculates"},
        {"function f(a) { var s = 0; repeat a { s += a }; return s }\n"
         "pattern main { follow (f(age), 0) }",
         "has a loop"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        ergo_pattern pattern;
        ergo_pattern_load_memory(world, "t.spell", cases[i][0], strlen(cases[i][0]), &pattern);
        if (!strstr(ergo_world_error(world)->message, cases[i][1]))
            fail_msg("%s gives: %s", cases[i][0], ergo_world_error(world)->message);
    }
}

static void a_thawed_bullet_jumps_back_to_its_anchor(void **state) {
    (void)state;
    world = spell_world();
    spell_play(world,
               "pattern main { angle = 0; speed = 20; fire orb, speed: 0 { attach emitter }\n"
               "wait 99 }",
               2);
    assert_ok(world,
              ergo_change(world, NULL, &(ergo_change_desc){.freeze = true, .for_ticks = 10}));
    ergo_player player = {.position = {EMITTER_X + 140, EMITTER_Y}, .radius = 3};
    for (int tick = 3; tick <= 15; tick++) {
        assert_int_equal(
            test_step(world, &(ergo_step_desc){.players = &player, .player_count = 1}, 1)
                ->hit_count,
            0);
        assert_place(0, tick <= 12 ? 40 : 20 * tick, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_bullet_goes_with_its_emitter_until_that_ends),
        GL_TEST(position_is_measured_from_the_anchor_and_distance_is_not),
        GL_TEST(a_moon_circles_its_parent_through_compaction_and_snapshots),
        GL_TEST(a_parents_end_lets_go_and_attaching_is_one_level_deep),
        GL_TEST(a_path_keeps_copies_and_starts_where_the_body_is),
        GL_TEST(a_paused_emitter_and_a_frozen_bullet_go_on_from_where_they_were),
        GL_TEST(hits_are_swept_with_the_anchor_and_a_bullet_points_along_its_angle),
        GL_TEST(an_attached_bullet_may_swing_out_past_the_margin),
        GL_TEST(faults_are_explained),
        GL_TEST(a_thawed_bullet_jumps_back_to_its_anchor),
    };
    return RUN_GL_TESTS(tests);
}
