// Which loops run all their turns at once, and what that saves. Needs no GL.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#include "basics/count.h"
#include "descriptors/units.h"
#include "language/program.h"
#include "scripts/measure.h"
#include "scripts/rehearsal.h"

static const ergo_measure_desc a_while = {.rank = 1, .field_size = {480, 640}, .ticks = 200};

static program compiled_text(const char *name, const char *text) {
    program compiled;
    ergo_error error;
    if (program_from_memory(&compiled, name, text, strlen(text), &error) != ERGO_OK)
        fail_msg("%s", error.message);
    return compiled;
}

static program compiled_main(const char *body) {
    char text[1024];
    snprintf(text, sizeof text,
             "pattern spoke(n) { fire orb, stack: n, speed_step: 0.1 }\n"
             "pattern twig(a) { fire orb, angle: a, ring: 2 }\n"
             "pattern main {\n%s }",
             body);
    return compiled_text("a.spell", text);
}

static ergo_pattern_cost cost_of(program compiled) {
    ergo_pattern_cost cost;
    assert_int_equal(measure_cost(&compiled, "a", &a_while, &cost, NULL), ERGO_OK);
    program_free(&compiled);
    return cost;
}

static void nested_loops_take_steps_by_their_text_and_not_by_their_counts(void **state) {
    (void)state;
    const struct {
        const char *body;
        int bullets;
    } all[] = {
        {"for i in 0..300 { for j in 0..200 { fire orb, at: (i, j) } }", 300 * 200},
        {"for i in 0..9 { for j in 0..8 { fire orb, ring: 7, stack: 6, speed_step: i } }", 3024},
        {"for i in 0..900 { twig(i * random()); spoke(3) }", 900 * 5},
        {"for i in 0..900 { if i % 2 { fire orb } else { fire rice, speed: 2 } }", 900},
        {"var n = random(5, 6); for i in 0..900 { if rank > 0 { fire orb, ring: n } }", 900 * 5},
        {"for i in 0..900 { var a = i; if a > 5 { a *= a }; fire orb, angle: a }", 900},
    };
    for (int i = 0; i < COUNT_OF(all); i++) {
        ergo_pattern_cost cost = cost_of(compiled_main(all[i].body));
        assert_int_equal(cost.peak_bullets, all[i].bullets);
        assert_in_range(cost.longest_run, 1, 100);
    }
}

static void a_loop_that_is_not_wide_is_noted_with_its_cause(void **state) {
    (void)state;
    const struct {
        const char *body, *cause;
    } all[] = {
        {"var a = 0; for i in 0..50 { a += i; fire orb, angle: a }", "a variable carries"},
        {"for i in 0..50 { if i % 3 { fire orb } }", "turns may differ"},
        {"for i in 0..50 { spoke(i) }", "turns may differ"},
        {"for i in 0..50 { var n = 1; if i > 3 { n = 2 }; spoke(n) }", "turns may differ"},
        {"for i in 0..50 { fire orb, ring: random(3) }", "turns may differ"},
        {"for i in 0..50 { if i { fire orb } else { fire orb { wait } } }", "turns may differ"},
        {"for i in 0..50 { fire orb; if i > 9 { break } }", "end early"},
        {"for i in 0..50 { fire orb; if i > 99 { vanish } }", "more than calculate"},
        {"var a = 0; while a < 50 { a += 1; fire orb }", "no count"},
        {"repeat 2 { repeat 2 { repeat 2 { fire orb, ring: 2, stack: 2, speed_step: 1 } } }",
         "four levels"},
    };
    for (int i = 0; i < COUNT_OF(all); i++) {
        program compiled = compiled_main(all[i].body);
        ergo_error notes[4];
        int count = measure_add_notes(&compiled, "a.spell", NOTE_NOT_WIDE, notes, 0, 4);
        program_free(&compiled);
        if (count != 1 || notes[0].line != 4 || !strstr(notes[0].message, all[i].cause))
            fail_msg("%s: %d notes; %s", all[i].body, count, count ? notes[0].message : "");
    }
}

// 30 rows of 20, each shot 0.25 degrees on from the last and each row 7; then one more.
static void a_sequence_runs_through_nested_loops_and_on_after_them(void **state) {
    (void)state;
#define FIRE(type, degrees)                                                                        \
    "<fire><direction type='" type "'>" degrees "</direction><bullet/></fire>"
    program compiled = compiled_text(
        "a.xml",
        "<bulletml><action label='top'>" FIRE(
            "absolute",
            "90") "<repeat><times>30</times><action>" FIRE("sequence",
                                                           "7") "<repeat><times>19</"
                                                                "times><action>" FIRE(
                                                                    "sequence",
                                                                    "0.25") "</"
                                                                            "acti"
                                                                            "on><"
                                                                            "/rep"
                                                                            "eat>"
                                                                            "</"
                                                                            "acti"
                                                                            "on><"
                                                                            "/rep"
                                                                            "eat"
                                                                            ">" FIRE(
                                                                                "sequence",
                                                                                "7") "</action></"
                                                                                     "bulletml>");
    rehearsal r;
    rehearsal_begin(&r, &(rehearsal_desc){.pattern = &compiled, .capacity = 999});
    assert_int_equal(rehearsal_step(&r, ivec2(0, 0)), ERGO_OK);
    assert_int_equal(r.count, 602);
    assert_in_range(r.totals.longest_run, 1, 60);
    for (int i = 0; i <= 600; i++) {
        int rows = i / 20;
        double degrees = 7 + (7 + 19 * 0.25) * rows + 0.25 * (i % 20);
        int error = (int)(r.bullets[i + 1].heading.angle - fixed_angle(degrees / 360));
        assert_true(error > -602 && error < 602); // half a unit for each addition
    }
    rehearsal_end(&r);
    program_free(&compiled);
}

static void the_peak_counts_bullets_until_they_leave_or_end(void **state) {
    (void)state;
    ergo_pattern_cost cost =
        cost_of(compiled_main("loop { fire orb, ring: 10, lifetime: 25; wait 10 }"));
    assert_int_equal(cost.peak_bullets, 30);
    assert_int_equal(cost.peak_tick, 21);
    assert_false(cost.has_ended);

    // From y = 160, the 29th move of 8 upward passes the margin of 64.
    cost = cost_of(compiled_main("repeat 100 { fire orb, angle: -90, speed: 8; wait }"));
    assert_int_equal(cost.peak_bullets, 30);
    assert_true(cost.has_ended);
    assert_int_equal(cost.ticks, 101);

    assert_true(cost_of(compiled_main("fire orb, ring: 1e9")).has_more_bullets);
}

static void only_an_endless_loop_with_no_wait_is_warned_of(void **state) {
    (void)state;
    const struct {
        const char *body;
        int warnings;
    } all[] = {
        {"loop { fire orb }", 1},          {"twig(1); main()", 1},
        {"loop { fire orb; wait }", 0},    {"loop { if age > 9 { break } }", 0},
        {"loop { if age { vanish } }", 0}, {"wait; main()", 0},
    };
    for (int i = 0; i < COUNT_OF(all); i++) {
        program compiled = compiled_main(all[i].body);
        ergo_error warnings[4];
        if (measure_add_notes(&compiled, "a", NOTE_NEVER_WAITS, warnings, 0, 4) != all[i].warnings)
            fail_msg("%s", all[i].body);
        program_free(&compiled);
    }
    assert_int_equal(cost_of(compiled_main("var a = 0; while a < 1 { a -= 1 }")).overrun_line, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nested_loops_take_steps_by_their_text_and_not_by_their_counts),
        cmocka_unit_test(a_loop_that_is_not_wide_is_noted_with_its_cause),
        cmocka_unit_test(a_sequence_runs_through_nested_loops_and_on_after_them),
        cmocka_unit_test(the_peak_counts_bullets_until_they_leave_or_end),
        cmocka_unit_test(only_an_endless_loop_with_no_wait_is_warned_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
