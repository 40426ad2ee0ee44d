// What the statements and declarations of .spell do, and in which tick.
#include "engine/scripts/spell_world.h"

static void variables_are_assigned_and_hidden_by_block(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    assert_shows(
        world,
        "pattern main { var a = 1; const b = a; a += 2; a *= 4; a -= 2; a /= 4; a %= 9; show(a)\n"
        "show(b); { var a = a + 10; show(a) }; show(a); var speed = 6; show(speed) }",
        1, 2.5, 1, 12.5, 2.5, 6);
    assert_shows(world,
                 "pattern main { var p = (1, 2); p = (p.y, p.x); p.y += 5; p *= 2; wait 2\n"
                 "show(p.x); show(p.y); p = rotate(p, 90); show(p.x); show(p.y) }",
                 3, 4, 12, -12, 4);
}

static void an_if_takes_one_branch(void **state) {
    (void)state;
    assert_shows(spell_world(),
                 "pattern main { for i in 0..4 {\n"
                 "if i == 0 { show(10) } else if distance((0, 0), (i, 0)) < 2.5 { show(20) }\n"
                 "else { show(30) }\n if (i > 2) { show(40) } } }",
                 1, 10, 20, 20, 30, 40);
}

static void a_range_leaves_out_its_end(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    assert_shows(world, "pattern main { for i in 2..4.5 { show(i) }; for i in 3..3 { show(9) } }",
                 1, 2, 3, 4);
    assert_shows(world, "pattern main { for a in 90..0 by -30 { show(a) } }", 1, 90, 60, 30);
    assert_shows(world, "pattern main { for t in 0..2.1 by 0.7 { show(t) } }", 1, 0, 0.7, 1.4);
    assert_shows(world, "pattern main { var n = 3; for i in n..2 * n by n / 2 { n = 0; show(i) } }",
                 1, 3, 4.5);
    assert_shows(world, "pattern main { for i in 0..3 { for j in 0..i { show(10 * i + j) } } }", 1,
                 10, 20, 21);
    assert_shows(world, "pattern main { for p in [(1, 2), (3, 4)] { show(p.x * p.y) } }", 1, 2, 12);
}

static void loops_end_by_count_condition_or_break(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    assert_shows(world, "pattern main { repeat 2.9 { show(1) }; repeat 0 { show(2) } }", 1, 1, 1);
    assert_shows(world, "pattern main { var a = 1; while length((a, 0)) < 9 { show(a); a *= 2 } }",
                 1, 1, 2, 4, 8);
    assert_shows(world,
                 "pattern main { var a = 0; loop { a += 1; if a == 2 { continue }\n"
                 "for i in 0..9 { if i > 0 { break }; show(a) }; if a == 3 { break } }; show(9) }",
                 1, 1, 3, 9);
}

static void waits_count_whole_ticks(void **state) {
    (void)state;
    assert_shows(spell_world(),
                 "pattern main { wait 0.9; show(age); wait; show(age); wait(2.9); show(age)\n"
                 "wait -5; show(age); wait (1 + 1) * 2; show(age) }",
                 9, 0, 1, 3, 3, 7);
}

static void patterns_take_arguments_and_return(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    assert_shows(
        world,
        "pattern two(a, p = (5, 6), c = 7) { show(a + p.y + c); if a > 1 { return }; wait 2 }\n"
        "pattern main(first, second, third) { two(first); two(c: second, a: third)\n"
        "two(0, (0, age)) }",
        3, 15.5, 0, 9);
    assert_shows(world,
                 "pattern down(n) { show(n); if n > 0 { wait 1; down(n - 1) } }\n"
                 "pattern main { down(2); show(age + 10) }",
                 4, 2, 1, 0, 12);
    assert_shows(world,
                 "pattern each(list, k) { for v in list { show(k * v) } }\n"
                 "pattern main { each([1, 2], 2); each([5], 3) }",
                 1, 2, 4, 15);
}

static void vanish_ends_the_script_at_once(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    assert_shows(world,
                 "pattern leave { show(1); vanish; show(2) }\n"
                 "pattern main { fire orb { leave(); show(3) } }",
                 3, 1);
    ergo_emitter emitter = spell_play(world, "pattern main { vanish; loop { fire orb; wait } }", 3);
    assert_false(ergo_emitter_running(world, emitter));
    assert_int_equal(ergo_world_stats(world).fired, 0);
}

static void functions_see_only_their_own_names(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    assert_shows(
        world,
        "const k = 2 * half; const half = rank; function f(a, b = 10) = a * k + b\n"
        "function min(a, b) = 99\n"
        "pattern main { var k = 100; show(f(4)); show(f(f(0, 4), k)); show(clamp(5, 0, 1)) }",
        1, 13, 103, 1);
    assert_shows(world,
                 "function sum(n) { var all = 0; for i in 0..n + 1 { all += i }; return all }\n"
                 "function side(v) { if v < 0 { return (1, 2) }\n"
                 "if v < 5 { return (3, 4) } else { return (5, sum(v)) } }\n"
                 "pattern main { for v in [-1, 1, 6] { show(side(v).y + sum(2)) } }",
                 1, 5, 7, 24);
}

static void a_param_starts_at_its_default(void **state) {
    (void)state;
    assert_shows(spell_world(),
                 "param twice = 2 * base in 0..100\nparam base = lerp(8, 16, rank)\n"
                 "pattern main { show(twice); fire orb { show(base); vanish } }",
                 2, 22, 11);
}

static void together_goes_on_in_the_tick_in_which_its_last_branch_ends(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    assert_shows(world,
                 "pattern beat(n, k) { repeat 2 { show(k + age); wait n } }\n"
                 "pattern main { wait; repeat 2 { together { beat(1, 100); beat(2, 200) }\n"
                 "show(age) } }",
                 10, 101, 201, 102, 203, 5, 105, 205, 106, 207, 9);
    assert_shows(world, "pattern main { together { show(1); {}; show(2) }; show(3) }", 1, 1, 2, 3);
    assert_shows(world,
                 "pattern pair(k) { together { { wait 2; show(k) }; { wait; show(k + 1) } } }\n"
                 "pattern main { together { { pair(10); show(age) }; { wait 2; pair(20) } }\n"
                 "show(age) }",
                 5, 11, 10, 2, 21, 20, 4);
}

static void each_branch_has_its_own_variables_and_its_own_end(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    assert_shows(world,
                 "pattern main { var a = 5; together {\n"
                 "{ a += 1; wait; show(a); if a > 0 { return }; show(99) }\n"
                 "for i in 0..2 { a *= 2; show(a); wait } }\n"
                 "show(a) }",
                 3, 10, 6, 20, 5);
    assert_shows(world,
                 "pattern count(n) { show(n); wait 2; count(n + 1) }\n"
                 "pattern main { wait; together { count(10); count(20) }; show(99) }",
                 4, 10, 20, 11, 21);
}

static void a_signal_wakes_every_branch_that_waits_for_it_once(void **state) {
    (void)state;
    assert_shows(spell_world(),
                 "pattern main { wait; together {\n"
                 "loop { together { wait until signal go }; show(age) }\n"
                 "{ wait until signal go; show(100 + age); wait until age > 6; show(age) }\n"
                 "repeat 2 { wait 2; signal go } } }",
                 9, 4, 104, 6, 7);
}

static void a_branch_that_never_waits_does_not_starve_the_others(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    assert_shows(world,
                 "pattern main { wait; var a = 0; together {\n"
                 "together { loop { a += 1 } }; { show(1); wait; show(2) } }; show(99) }",
                 6, 1, 2);
    assert_int_equal(ergo_world_stats(world).script_overruns, 5);
}

static void the_branches_of_together_run_side_by_side(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    assert_shows(
        world,
        "pattern beat(n, k) { repeat 2 { show(k + age); wait n } }\n"
        "pattern main { fire orb, speed: 0; together { beat(3, 100); { wait; beat(1, 200) } } }",
        5, 0, 100, 201, 202, 103);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(variables_are_assigned_and_hidden_by_block),
        GL_TEST(an_if_takes_one_branch),
        GL_TEST(a_range_leaves_out_its_end),
        GL_TEST(loops_end_by_count_condition_or_break),
        GL_TEST(waits_count_whole_ticks),
        GL_TEST(patterns_take_arguments_and_return),
        GL_TEST(vanish_ends_the_script_at_once),
        GL_TEST(functions_see_only_their_own_names),
        GL_TEST(a_param_starts_at_its_default),
        GL_TEST(the_branches_of_together_run_side_by_side),
        GL_TEST(together_goes_on_in_the_tick_in_which_its_last_branch_ends),
        GL_TEST(each_branch_has_its_own_variables_and_its_own_end),
        GL_TEST(a_signal_wakes_every_branch_that_waits_for_it_once),
        GL_TEST(a_branch_that_never_waits_does_not_starve_the_others),
    };
    return RUN_GL_TESTS(tests);
}
