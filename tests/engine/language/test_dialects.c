// What other players add to BulletML, against the formulas of docs/patterns.md.
#include "stage.h"

#include <math.h>

#define PY_TOP(commands)                                                                           \
    "<bulletml xmlns:py='http://code.google.com/p/python-bulletml/' xmlns:x='urn:x' "              \
    "xmlns:ergo='" TREE_NAMESPACE "'><action label='top'>" commands TOP_END
// A still bullet, that many pixels to the right.
#define SHOW(value) OFFSET(0, " type='absolute'", "<py:x>" value "</py:x>")
#define OFFSET(direction, type, parts)                                                             \
    "<fire><direction type='absolute'>" #direction "</direction><speed>0</speed><py:offset" type   \
    ">" parts "</py:offset><bullet/></fire>"
#define IF(condition)                                                                              \
    "<py:if><py:else>" SHOW("2") "</py:else><py:cond>" condition                                   \
                                 "</py:cond><py:then>" SHOW("1") "</py:then></py:if>"
#define LOOK(parts) "<fire><bullet>" parts "</bullet></fire>"
#define RGB(r, g, b) "<color><red>" #r "</red><green>" #g "</green><blue>" #b "</blue></color>"

static stage s;

static void play(const char *text, int ticks) {
    stage_open(&s, "a.xml", text, 0.5, -1);
    stage_step(&s, ticks);
}

static void assert_place(uint bullet, double x, double y) {
    assert_float_equal(stage_place(&s, bullet).x, x, 0.001);
    assert_float_equal(stage_place(&s, bullet).y, y, 0.001);
}

// `expected` has a digit for each bullet.
static void assert_shown(const char *text, int ticks, const char *expected) {
    play(text, ticks);
    assert_int_equal(s.play.count, strlen(expected));
    for (uint i = 0; expected[i]; i++)
        assert_place(i, expected[i] - '0', 0);
    stage_close(&s);
}

static void assert_warned(const char *text, const char *cause) {
    ergo_error warnings[4];
    assert_int_equal(tree_read_warnings("a.xml", text, strlen(text), warnings, 4), cause != NULL);
    if (cause && (warnings[0].line != 2 || !strstr(warnings[0].message, cause)))
        fail_msg("expected \"%s\" on line 2, got: %s", cause, warnings[0].message);
}

static void a_condition_holds_if_it_rounds_to_anything_but_zero(void **state) {
    (void)state;
    assert_shown(PY_TOP(IF("$rank") IF("$rank - 0.01") IF("-0.4") IF("-0.6") IF("$rank > 0.7")), 1,
                 "12212");
}

static void comparisons_give_one_or_zero_after_the_sums(void **state) {
    (void)state;
    assert_shown(PY_TOP(SHOW("1 &lt; 1") SHOW("1 &lt;= 1") SHOW("1 + 1 > 1") SHOW("1 >= 2")
                            SHOW("$rank == .5") SHOW("3 * ($rank != 1)")),
                 1, "011013");
    assert_refused(PY_TOP(SHOW("1 > 2 > 3")), 1, "cannot be chained");
}

static void a_call_under_a_condition_may_end_the_recursion(void **state) {
    (void)state;
    assert_shown(PY_TOP("<actionRef label='a'><param>3</param></actionRef>" SHOW(
                     "9") "</action><action label='a'>" SHOW("$1") "<py:if><py:cond>$1 > "
                                                                   "1</py:cond><py:then><actionRef "
                                                                   "label='a'><param>$1 - "
                                                                   "1</param></actionRef></"
                                                                   "py:then></py:if>"),
                 1, "3219");
}

static void an_offset_has_y_up_and_turns_with_the_shot_unless_absolute(void **state) {
    (void)state;
    play(PY_TOP(OFFSET(30, " type='absolute'", "<py:y>7</py:y><py:x>20</py:x>")
                    OFFSET(30, "", "<py:x>40 * $rank</py:x><py:y>7</py:y>")),
         1);
    double sine = 0.5, cosine = sqrt(0.75);
    assert_place(0, 20, -7);
    assert_place(1, 20 * cosine + 7 * sine, -(20 * sine - 7 * cosine));
    stage_close(&s);
    assert_refused(PY_TOP(OFFSET(0, " type='aim'", "")), 1, "expected absolute or relative");
}

static void a_turned_offset_draws_its_number_once(void **state) {
    (void)state;
    play(PY_TOP(OFFSET(45, "", "<py:x>100 * $rand</py:x>")), 1);
    assert_true(stage_place(&s, 0).x > 0);
    assert_place(0, stage_place(&s, 0).x, -stage_place(&s, 0).x);
    stage_close(&s);
}

static void a_script_reads_its_own_direction_and_speed(void **state) {
    (void)state;
    play(PY_TOP(SHOW("$direction") "<fire><direction "
                                   "type='absolute'>270</direction><speed>3</"
                                   "speed><bullet><action>" SHOW("$direction")
                                       SHOW("$speed") "</action></bullet></fire>"),
         2);
    assert_place(0, 180, 0);
    assert_place(2, 270, 0);
    assert_place(3, 3, 0);
    stage_close(&s);
}

static void the_sign_is_a_parameter_that_starts_as_one(void **state) {
    (void)state;
    play(PY_TOP(SHOW("5 * $sign")), 1);
    assert_place(0, 5, 0);
    assert_string_equal(s.compiled.settings->each[0].name, "sign");
    stage_close(&s);
}

static void an_empty_direction_is_zero(void **state) {
    (void)state;
    play(TOP("<fire><direction type='absolute'> </direction><bullet/></fire>"), 3);
    assert_place(0, 0, -2);
    stage_close(&s);
}

static void looks_become_the_nearest_style_and_colour(void **state) {
    (void)state;
    play(PY_TOP(
             LOOK("<sprite>1</sprite>" RGB(1, 0, 0)) LOOK("<sprite>8 + 2</sprite>" RGB(0, 1, 1))
                 LOOK("<sprite>0</sprite>" RGB(
                     .9, .9,
                     1)) "<fire><bullet ergo:style='star'><sprite>0</sprite>" RGB(255, 0,
                                                                                  250) "</bullet></"
                                                                                       "fire>"),
         1);
    const uint styles[] = {ERGO_STYLE_RICE, ERGO_STYLE_KUNAI, ERGO_STYLE_ORB, ERGO_STYLE_STAR};
    const uint colours[] = {ERGO_COLOUR_RED, ERGO_COLOUR_CYAN, ERGO_COLOUR_WHITE,
                            ERGO_COLOUR_MAGENTA};
    for (uint i = 0; i < COUNT(styles); i++) {
        uint flags = s.play.bullets[i].life.flags;
        assert_int_equal(flags & BULLET_STYLE_MASK, styles[i]);
        assert_int_equal((flags & BULLET_COLOUR_MASK) >> BULLET_COLOUR_SHIFT, colours[i]);
    }
    stage_close(&s);
}

static void scale_and_opacity_start_as_given_and_change_evenly(void **state) {
    (void)state;
    play(PY_TOP(LOOK("<scale>4 * $rank</scale><color><opacity>.5</opacity></color><action>"
                     "<changeScale><scale type='relative'>1</scale><term>4</term></changeScale>"
                     "<changeColor><color><green>0</green><alpha>1</alpha></color><term>8</term></"
                     "changeColor></action>")),
         4);
    // Two ticks on: from 2 half way to 3, and from 0.5 a quarter of the way to 1.
    const rehearsed_bullet *bullet = &s.play.bullets[0];
    assert_in_range(100 * guise_part(bullet->guise, QUANTITY_SCALE) / STAGE_PIXEL, 249, 250);
    assert_in_range(1000 * guise_part(bullet->guise, QUANTITY_OPACITY) / STAGE_PIXEL, 620, 630);
    assert_int_equal((bullet->life.flags & BULLET_COLOUR_MASK) >> BULLET_COLOUR_SHIFT,
                     ERGO_COLOUR_MAGENTA);
    stage_close(&s);
}

static void nothing_unknown_is_dropped_silently(void **state) {
    (void)state;
    assert_refused(PY_TOP("\n<x:when><x:then>\n<vanish/></x:then></x:when>"), 2,
                   "<x:when> is of an unknown namespace, so the <vanish> in it on line 3");
    assert_refused(PY_TOP("<py:while><fire/></py:while>"), 1, "<py:while>");
    assert_refused(PY_TOP("<py:if><py:then/></py:if>"), 1, "<py:if> has no <py:cond>");
    assert_warned(PY_TOP("\n<py:tag>a</py:tag>\n<py:tag/>"), "<py:tag> is unknown");
    assert_warned(PY_TOP("\n<vanish x:why='a'/>"), "the attribute x:why is unknown");
    assert_warned(PY_TOP("\n<action name='a'/>"), "the attribute name is unknown");
    assert_warned(PY_TOP("\n" LOOK("<sprite>$rand</sprite>")), "unless it is a constant");
    assert_warned(PY_TOP("<vanish xml:lang='en'/>" IF("1")), NULL);
}

static void a_times_of_zero_runs_once_and_names_both_meanings(void **state) {
    (void)state;
    const char *text = PY_TOP("<repeat>\n<times>0</times><action>" SHOW("4") "</action></repeat>");
    assert_shown(text, 5, "4");
    assert_warned(text, "for ever in some players, but here, as in libbulletml, it runs once");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_condition_holds_if_it_rounds_to_anything_but_zero),
        cmocka_unit_test(comparisons_give_one_or_zero_after_the_sums),
        cmocka_unit_test(a_call_under_a_condition_may_end_the_recursion),
        cmocka_unit_test(an_offset_has_y_up_and_turns_with_the_shot_unless_absolute),
        cmocka_unit_test(a_turned_offset_draws_its_number_once),
        cmocka_unit_test(a_script_reads_its_own_direction_and_speed),
        cmocka_unit_test(the_sign_is_a_parameter_that_starts_as_one),
        cmocka_unit_test(an_empty_direction_is_zero),
        cmocka_unit_test(looks_become_the_nearest_style_and_colour),
        cmocka_unit_test(scale_and_opacity_start_as_given_and_change_evenly),
        cmocka_unit_test(nothing_unknown_is_dropped_silently),
        cmocka_unit_test(a_times_of_zero_runs_once_and_names_both_meanings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
