// What `convert` writes for BulletML's idioms, and where it warns.
#include "conversions.h"

#include "shared/uses.h"

#define VALUE(name, type, v) "<" name " type='" type "'>" v "</" name ">"
#define DIRECTION(type, v) VALUE("direction", type, v)
#define FIRE(parts) "<fire>" parts "<bulletRef label='b'/></fire>"
#define REPEAT(times, body) "<repeat><times>" times "</times><action>" body "</action></repeat>"
#define WAIT(ticks) "<wait>" ticks "</wait>"
#define CALL(label, parameter)                                                                     \
    "<actionRef label='" label "'><param>" parameter "</param></actionRef>"
#define SLOW(term) "<changeSpeed><speed>0</speed><term>" term "</term></changeSpeed>"
#define ACCEL(y) "<accel><vertical>" y "</vertical><term>5</term></accel>"
#define SCRIPT(actions) "<fire><bullet><action>" actions "</action></bullet></fire>"
#define THEN "</action><action>"
#define FILE_OF(top, rest) TOP_START top "</action>" rest "<bullet label='b'/></bulletml>"

// It also holds the two to the same bullets.
static void assert_written(const char *xml, const char *expected) {
    ergo_conversion result = converted(xml);
    if (result.warning_count > 0)
        fail_msg("%s\n%s", result.warnings[0].message, result.text);
    if (!strstr(result.text, expected))
        fail_msg("expected:\n%s\ngot:\n%s", expected, result.text);
    uint64_t fired = 0;
    assert_int_equal(first_difference(xml, result.text, 0.3, 0.7, 80, &fired), 0);
    conversion_free(&result);
}

// The warning is on line 2, and is deserved.
static void assert_warned(const char *xml, const char *cause) {
    ergo_conversion result = converted(xml);
    assert_int_equal(result.warning_count, 1);
    assert_int_equal(result.warnings[0].line, 2);
    assert_non_null(strstr(result.warnings[0].message, cause));
    uint64_t fired = 0;
    assert_int_not_equal(first_difference(xml, result.text, 0.3, 0.7, 80, &fired), 0);
    conversion_free(&result);
}

static void a_whole_file_reads_as_a_person_would_write_it(void **state) {
    (void)state;
    assert_written(
        "<!-- Spiral -->" ROOT "\n<!-- The arm,\n   turning -->\n<action label='top'>" REPEAT(
            "9", FIRE(DIRECTION("sequence", "7")) "\n" WAIT(
                     "(2)") "<!-- rest -->\n<!-- again -->") "</action><bullet "
                                                             "label='b'>\n<speed><!-- fast "
                                                             "-->2*1.5</speed></bullet></"
                                                             "bulletml><!-- end -->",
        "// Spiral\n"
        "\n"
        "// The arm,\n"
        "// turning\n"
        "pattern main {\n"
        "    var heading = aim\n"
        "    repeat 9 {\n"
        "        fire b, angle: heading\n"
        "        // rest\n"
        "        wait 2\n"
        "        // again\n"
        "        heading += 7\n"
        "    }\n"
        "}\n"
        "\n"
        "// fast\n"
        "bullet b { speed: 3, style: orb, colour: magenta }\n"
        "\n"
        "// end\n");
}

static void loops_of_shots_become_volleys_or_stay_wide(void **state) {
    (void)state;
    assert_written(
        FILE_OF(FIRE(DIRECTION("aim", "-30")) REPEAT("4", FIRE(DIRECTION("sequence", "15"))), ""),
        "{\n    fire b, angle: aim, fan: 5, spread: 60\n}");
    assert_written(FILE_OF(REPEAT("7", FIRE(DIRECTION("sequence", "360/7"))), ""),
                   "fire b, angle: aim, ring: 7\n");
    assert_written(FILE_OF(REPEAT("3", FIRE(VALUE("speed", "sequence", ".5"))), ""),
                   "speed: 1, stack: 3, speed_step: 0.5\n");
    assert_written(FILE_OF(FIRE(DIRECTION("absolute", "180"))
                               REPEAT("9 * $rank", FIRE(DIRECTION("sequence", "5"))),
                           ""),
                   "for i in 0..floor(max(1, 9 * rank)) { fire b, angle: 95 + 5 * i }");
}

static void labels_become_valid_and_unique_names(void **state) {
    (void)state;
    assert_written(
        FILE_OF(CALL("5 way!", "3") CALL("ring", "1") CALL("b", "1") CALL("弾", "1")
                    CALL("loop", "1"),
                "<action label='5 way!'>" WAIT(
                    "$1 - (2 - $rank)") "</action><action label='ring'/>"
                                        "<action label='弾'/><action label='loop'/><action "
                                        "label='b'>" FIRE("") "</action>"),
        "    action_5_way(3)\n    ring_action()\n    b()\n    弾()\n    loop_action()\n}\n\n"
        "pattern action_5_way(pause) {\n    wait pause - (2 - rank)\n}");
}

static void a_random_argument_is_drawn_once(void **state) {
    (void)state;
    assert_written(FILE_OF(CALL("a", "20 + $rand * 10") FIRE(DIRECTION("sequence", "0")),
                           "<action label='a'>" FIRE(DIRECTION("aim", "$1"))
                               FIRE(DIRECTION("aim", "-$1")) "</action>"),
                   "    // a\n    const turn = random(20, 30)\n    fire b, angle: aim + turn\n");
}

static void oddities_that_can_be_spelt_out_get_no_warning(void **state) {
    (void)state;
    assert_written(FILE_OF("<vanish/>" FIRE("") WAIT("1") FIRE(""), ""),
                   "fire b, angle: aim\n    vanish\n");
    assert_written(FILE_OF(SCRIPT(FIRE("") THEN WAIT("5") FIRE("")), ""),
                   "wait 1\n        wait 4\n");
    assert_written(FILE_OF(REPEAT("3", WAIT("2") FIRE(DIRECTION("sequence", "9"))), ""),
                   "has_fired ? heading + 9 : aim");
    assert_written(FILE_OF(SCRIPT(SLOW("4") WAIT("4") ACCEL("2") WAIT("5") ACCEL("-1")), ""),
                   "ease velocity += (0, -3) over 5");
    assert_written(
        FILE_OF(FIRE(DIRECTION("sequence", "9")) WAIT("2") CALL("top", "1") FIRE(""), ""),
        "top(aim - 9)");
    assert_written(FILE_OF(SCRIPT("<changeSpeed>" VALUE("speed", "sequence",
                                                        ".5") "<term>9999</term></changeSpeed>"),
                           ""),
                   "ease speed += 900 over 1800");
    assert_written(FILE_OF(SCRIPT("<changeColor><color><red>0</red><alpha>.6</alpha></"
                                  "color><term>4</term></changeColor>"),
                           ""),
                   "colour = cyan\n        ease opacity to 0.6 over 4\n");
    assert_written(
        FILE_OF(SLOW("4"), "<action label='top2'>" WAIT("5") SLOW("4") FIRE("") "</action>"),
        "together {\n        top()\n        top2()\n");
}

static void the_rest_are_named_with_their_line(void **state) {
    (void)state;
    assert_warned(FILE_OF(SCRIPT(FIRE("") THEN "\n" SLOW("9")), ""), "clock falls a tick behind");
    assert_warned(FILE_OF(REPEAT("2", FIRE("") "\n<vanish/>"), ""), "goes on firing");
    assert_warned(FILE_OF(SCRIPT("\n" ACCEL("2") SLOW("9")), ""), "second velocity");
    assert_warned(FILE_OF("<changeSpeed><speed>9</speed><term>20</term></changeSpeed>",
                          "<action label='top2'>" WAIT("5") "\n" SLOW("4") WAIT("30")
                              FIRE("") "</action>"),
                  "another top action");
    assert_warned(
        FILE_OF("<fire ergo:drag='.1'><bullet><action>\n" ACCEL("2") "</action></bullet></fire>",
                ""),
        "second velocity");
}

static void the_result_needs_no_larger_machine(void **state) {
    (void)state;
    ergo_conversion result = converted(
        FILE_OF(SLOW("4"), "<action label='top2'>" REPEAT("9", SCRIPT(SLOW("4"))) "</action>"));
    stage s;
    stage_open(&s, "a.spell", result.text, 0, 0);
    assert_false(has(s.compiled.uses, USES_FULL_MACHINE));
    stage_close(&s);
    conversion_free(&result);
}

static void a_file_that_would_grow_without_bound_is_refused(void **state) {
    (void)state;
    static char text[1 << 14];
    int size = sprintf(text, TOP_START CALL("a0", "1")
                                 FIRE(DIRECTION("sequence", "1")) "</action><bullet label='b'/>");
    for (int i = 0; i < 40; i++)
        size += sprintf(text + size,
                        "<action label='a%d'><wait>1</wait>" CALL("a%d", "1")
                            CALL("a%d", "1") "</action>",
                        i, i + 1, i + 1);
    size += sprintf(text + size, "<action label='a40'>" FIRE(DIRECTION("sequence", "1")) TOP_END);
    ergo_conversion result;
    ergo_error error;
    assert_int_equal(convert_bulletml(&result, "a.xml", text, (size_t)size, &error), ERGO_FULL);
    assert_null(result.text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_file_reads_as_a_person_would_write_it),
        cmocka_unit_test(loops_of_shots_become_volleys_or_stay_wide),
        cmocka_unit_test(labels_become_valid_and_unique_names),
        cmocka_unit_test(a_random_argument_is_drawn_once),
        cmocka_unit_test(oddities_that_can_be_spelt_out_get_no_warning),
        cmocka_unit_test(the_rest_are_named_with_their_line),
        cmocka_unit_test(the_result_needs_no_larger_machine),
        cmocka_unit_test(a_file_that_would_grow_without_bound_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
