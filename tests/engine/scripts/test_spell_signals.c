// `wait until`, and the signals of scripts and of the host. A script shows its age, which for an
// emitter is 0 in the first tick, and for a bullet in the tick after it was fired.
#include "engine/scripts/spell_world.h"

#include <stdio.h>
#include <string.h>

static const char listener[] =
    "pattern main { fire orb, speed: 0 { wait until signal go; vanish }\n"
    "wait 99 }";

static ergo_world *world_of_three(void) {
    return test_world(
        (ergo_world_desc){.no_drawing = true, .bullet_capacity = 500, .emitter_capacity = 3});
}

static ergo_pattern load(ergo_world *world, const char *text) {
    ergo_pattern pattern;
    assert_ok(world, ergo_pattern_load_memory(world, "t.spell", text, strlen(text), &pattern));
    return pattern;
}

static ergo_emitter start(ergo_world *world, ergo_pattern pattern, double rank) {
    ergo_emitter emitter;
    ergo_emitter_desc desc = {.pattern = pattern, .position = {100, 100}, .rank = rank};
    assert_ok(world, ergo_emitter_start(world, &desc, &emitter));
    return emitter;
}

static int bullets_after(ergo_world *world, int ticks) {
    return spell_step(world, ticks)->bullets;
}

static void a_wait_ends_in_the_first_tick_in_which_its_condition_holds(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    assert_shows(world,
                 "function late(t) { var u = t * t; return u > 50 }\n"
                 "pattern main { var k = 7; wait until k == 7; show(age); wait until age >= 3\n"
                 "show(age); wait until late(age + 1); show(age + k); wait 2; show(age) }",
                 12, 0, 3, 14, 9);
    assert_shows(world,
                 "pattern main { fire orb, angle: 90, speed: 3 {\n"
                 "wait until y > 520; show(age); show(y - 500); vanish } }",
                 12, 7, 21);
}

static void a_signal_is_seen_by_all_throughout_the_next_tick(void **state) {
    (void)state;
    assert_shows(spell_world(),
                 "bullet ear(k) { wait until signal go; show(k + age); vanish }\n"
                 "bullet mouth { wait 3; signal go; show(signal go); vanish }\n"
                 "pattern main { fire ear(100); fire mouth; fire ear(200)\n"
                 "wait until signal go; show(age); show(signal go); wait; show(signal go) }",
                 9, 0, 5, 1, 104, 204, 0);
}

static void a_newborn_sees_the_signal_of_its_birth(void **state) {
    (void)state;
    assert_shows(spell_world(),
                 "bullet ear { lifetime: 5; wait until signal go; show(10 + age) }\n"
                 "pattern main { fire ear; signal go; wait; fire ear }",
                 9, 10);
}

static void signals_join_other_conditions(void **state) {
    (void)state;
    assert_shows(spell_world(),
                 "bullet mouth { for i in 0..12 { if i % 3 == 0 { signal a }\n"
                 "if i % 4 == 0 or i == 9 { signal b }; wait }; vanish }\n"
                 "pattern main { fire mouth; wait until signal a and age > 2; show(age)\n"
                 "wait until signal b or signal c; show(age); wait until signal c or age == 7\n"
                 "show(age); wait until signal a and signal b; show(age)\n"
                 "wait until not signal a; show(age) }",
                 16, 5, 6, 7, 11, 12);
}

static void a_signal_ends_one_wait_of_a_script(void **state) {
    (void)state;
    assert_shows(spell_world(),
                 "bullet mouth { signal go; wait; signal go; wait 4; signal go; vanish }\n"
                 "pattern beat { wait until signal go; show(age) }\n"
                 "pattern main { fire mouth; loop { beat() } }",
                 12, 2, 3, 7);
}

static void all_32_signals_are_apart(void **state) {
    (void)state;
    char text[4000] = "pattern main { signal s0";
    for (int i = 1; i < ERGO_MAX_SIGNALS; i++)
        snprintf(text + strlen(text), 80,
                 "\nwait until signal s%d; if signal s%d { vanish }; signal s%d", i - 1, i, i);
    snprintf(text + strlen(text), 80, "\nwait until signal s31; show(age) }");
    assert_shows(spell_world(), text, 34, 32);
}

static void a_signal_stays_in_its_family(void **state) {
    (void)state;
    ergo_world *world = world_of_three();
    ergo_pattern pattern = load(world, "pattern main { fire orb, speed: 0 {\n"
                                       "wait until signal go; vanish }; wait rank; signal go }");
    start(world, pattern, 3);
    start(world, pattern, 6);
    assert_int_equal(bullets_after(world, 4), 2);
    assert_int_equal(bullets_after(world, 1), 1);
    assert_int_equal(bullets_after(world, 2), 1);
    assert_int_equal(bullets_after(world, 1), 0);
}

static void a_signal_for_all_goes_by_name_to_every_pattern(void **state) {
    (void)state;
    ergo_world *world = world_of_three();
    start(world, load(world, listener), 0);
    start(world, load(world, "pattern main { signal all other; wait 3; signal all go }"), 0);
    start(world,
          load(world, "pattern main { fire orb, speed: 0 { wait until signal stop; vanish }\n"
                      "fire orb, speed: 0 { signal x; on signal go { vanish } } }"),
          0);
    assert_int_equal(bullets_after(world, 4), 3);
    assert_int_equal(bullets_after(world, 1), 1);
}

static void the_host_signals_one_emitter_or_all(void **state) {
    (void)state;
    ergo_world *world = world_of_three();
    ergo_pattern pattern = load(world, listener);
    ergo_emitter first = start(world, pattern, 0), second = start(world, pattern, 0);
    start(world, pattern, 0);
    assert_int_equal(bullets_after(world, 3), 3);
    assert_ok(world, ergo_emitter_signal(world, first, "go"));
    assert_ok(world, ergo_emitter_stop(world, first));
    assert_int_equal(bullets_after(world, 1), 2);
    assert_ok(world, ergo_signal(world, "unheard"));
    assert_ok(world, ergo_emitter_stop(world, second));
    assert_int_equal(bullets_after(world, 3), 2);
    assert_ok(world, ergo_signal(world, "go"));
    assert_int_equal(bullets_after(world, 1), 0);
    start(world, pattern, 0);
    assert_int_equal(bullets_after(world, 3), 1);
}

static void the_hosts_slips_are_refused(void **state) {
    (void)state;
    ergo_world *world = world_of_three();
    ergo_emitter emitter = start(world, load(world, listener), 0);
    assert_int_equal(ergo_emitter_signal(world, emitter, "og"), ERGO_BAD_ARGUMENT);
    assert_non_null(strstr(ergo_world_error(world)->message, "no signal called \"og\""));
    assert_int_equal(ergo_emitter_signal(world, emitter, NULL), ERGO_BAD_ARGUMENT);
    assert_int_equal(ergo_signal(world, NULL), ERGO_BAD_ARGUMENT);
    assert_ok(world, ergo_emitter_stop(world, emitter));
    assert_int_equal(ergo_emitter_signal(world, emitter, "go"), ERGO_STALE_HANDLE);
}

static void a_paused_emitter_gets_its_signal_when_it_goes_on(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    ergo_emitter emitter = spell_play(
        world, "pattern main { on signal go { fire orb }; wait until signal go; fire orb }", 2);
    assert_ok(world, ergo_emitter_pause(world, emitter, true));
    assert_ok(world, ergo_emitter_signal(world, emitter, "go"));
    assert_int_equal(bullets_after(world, 3), 0);
    assert_ok(world, ergo_emitter_pause(world, emitter, false));
    assert_int_equal(bullets_after(world, 1), 2);
    assert_int_equal(bullets_after(world, 3), 2);
}

static void snapshots_keep_the_signals_that_are_pending_and_no_others(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    ergo_emitter emitter =
        spell_play(world,
                   "pattern main { on signal a { fire orb }; on signal b { fire orb, ring: 2 }\n"
                   "on signal c { fire orb, ring: 4 }; on signal d { fire orb, ring: 8 }\n"
                   "wait; signal a; signal all b }",
                   1);
    ergo_snapshot *quiet = ergo_snapshot_create(world);
    spell_step(world, 1);
    assert_ok(world, ergo_emitter_signal(world, emitter, "c"));
    assert_ok(world, ergo_signal(world, "d"));
    ergo_snapshot *pending = ergo_snapshot_create(world);
    for (int round = 0; round < 2; round++) {
        assert_ok(world, ergo_snapshot_restore(world, quiet));
        assert_int_equal(bullets_after(world, 1), 0);
        assert_int_equal(bullets_after(world, 3), 3);
        assert_ok(world, ergo_snapshot_restore(world, pending));
        assert_int_equal(bullets_after(world, 1), 15);
        assert_int_equal(bullets_after(world, 1 + round), 15);
    }
    ergo_snapshot_destroy(quiet);
    ergo_snapshot_destroy(pending);
}

static void a_reset_drops_pending_signals(void **state) {
    (void)state;
    ergo_world *world = world_of_three();
    ergo_pattern pattern = load(world, "pattern main { on signal go { fire orb }; signal go }");
    ergo_emitter emitter = start(world, pattern, 0);
    spell_step(world, 1);
    assert_ok(world, ergo_emitter_signal(world, emitter, "go"));
    assert_ok(world, ergo_signal(world, "go"));
    assert_ok(world, ergo_world_reset(world, 1));
    start(world, pattern, 0);
    assert_int_equal(bullets_after(world, 1), 0);
    assert_int_equal(bullets_after(world, 3), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_wait_ends_in_the_first_tick_in_which_its_condition_holds),
        GL_TEST(a_signal_is_seen_by_all_throughout_the_next_tick),
        GL_TEST(a_newborn_sees_the_signal_of_its_birth),
        GL_TEST(signals_join_other_conditions),
        GL_TEST(a_signal_ends_one_wait_of_a_script),
        GL_TEST(all_32_signals_are_apart),
        GL_TEST(a_signal_stays_in_its_family),
        GL_TEST(a_signal_for_all_goes_by_name_to_every_pattern),
        GL_TEST(the_host_signals_one_emitter_or_all),
        GL_TEST(the_hosts_slips_are_refused),
        GL_TEST(a_paused_emitter_gets_its_signal_when_it_goes_on),
        GL_TEST(snapshots_keep_the_signals_that_are_pending_and_no_others),
        GL_TEST(a_reset_drops_pending_signals),
    };
    return RUN_GL_TESTS(tests);
}
