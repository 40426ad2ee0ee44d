// A bad .spell file is refused with the place and the cause, and one slip gives one message.
#include "spell_text.h"

typedef struct {
    const char *text, *place, *cause;
} slip;

static void assert_all_refused(const slip *all, size_t count) {
    for (size_t i = 0; i < count; i++)
        assert_fault(all[i].text, all[i].place, all[i].cause);
}

static void slips_of_syntax_are_located(void **state) {
    (void)state;
    static const slip all[] = {
        {MAIN("wait 3 *"), "3:1", "expected a value, not \"}\""},
        {MAIN("fire orb speed: 2"), "2:10", "expected \",\", not \"speed\""},
        {MAIN("fire orb, speed 2"), "2:17", "expected the end of the statement, not a number"},
        {MAIN("wait (1 + 2\nwait 3"), "2:12", "expected \",\" or \")\" at the end of the line"},
        {MAIN("var a\nwait a"), "2:6", "expected \"=\" at the end of the line"},
        {MAIN("var a = 0\nif a = 1 { wait }"), "3:6", "to compare, write =="},
        {MAIN("if 0 < rank < 1 { wait }"), "2:13", "comparisons do not chain"},
        {MAIN("for i = 0..3 { wait i }"), "2:7", "expected \"in\""},
        {MAIN("else { wait }"), "2:1", "expected a statement"},
        {MAIN("wait 2x"), "2:6", "to multiply, write *"},
        {MAIN("wait 1e999"), "2:6", "too large"},
        {MAIN("wait $rank"), "2:6", "names have no $"},
        {MAIN("# note"), "2:1", "a comment starts with //"},
        {MAIN("wait \xE2\x88\x92"
              "1"),
         "2:6", "U+2212"},
        {MAIN("/* 弾幕 */ wait \xFF"), "2:15", "save the file as UTF-8"},
        {MAIN("wait (1, 2, 3)"), "2:6", "one value, or a point's two"},
        {MAIN("wait /* never"), "2:6", "never closed with */"},
        {"pattern main {\nwait\nbullet b { wait }", "1:14", "this { is never closed"},
        {MAIN("wait") "}", "4:1", "expected a declaration"},
        {"fire orb\n" MAIN(""), "1:1", "expected a declaration"},
        {"import \"a.spell\n" MAIN("unknown()"), "1:8", "no closing \""},
    };
    assert_all_refused(all, COUNT(all));
}

static void habits_of_other_languages_get_advice(void **state) {
    (void)state;
    static const slip all[] = {
        {MAIN("fire(orb, speed: 2)"), "2:1", "no parentheses"},
        {MAIN("fire orb, speed = 2"), "2:17", "takes a colon"},
        {MAIN("fire orb, turn-rate: 2"), "2:20", "such as turn_rate"},
        {MAIN("for (i = 0; i < 3; i++) { wait }"), "2:1", "write for i in 0..10"},
        {MAIN("var i = 0\ni++"), "3:2", "write += 1"},
        {MAIN("let a = 1\nwait a"), "2:1", "write var"},
        {MAIN("-- note"), "2:1", "starts with //"},
        {MAIN("if rank { wait } elif 1 { wait }"), "2:18", "write else if"},
        {MAIN("yield"), "2:1", "write wait"},
        {MAIN("wait 2 ** 3"), "2:8", "write ^"},
        {MAIN("wait rand(1, 2)"), "2:6", "the nearest is \"random\""},
    };
    assert_all_refused(all, COUNT(all));
}

static void unknown_names_get_the_nearest(void **state) {
    (void)state;
    static const slip all[] = {
        {MAIN("fire orb, rign: 12"), "2:11", "unknown option \"rign\"; the nearest is \"ring\""},
        {MAIN("fire orb, fan: 3, spraed: 9"), "2:19", "the nearest is \"spread\""},
        {MAIN("fire orb, direction: 9"), "2:11", "the nearest is \"angle\""},
        {MAIN("fire neddle"), "2:6", "the nearest is \"needle\""},
        {MAIN("fire sead(3)") "bullet seed(a) { }", "2:6", "the nearest is \"seed\""},
        {MAIN("fire orb, colour: Red"), "2:19", "the nearest is \"red\""},
        {MAIN("fire orb, colour: purple"), "2:19", "the colours are: red orange yellow"},
        {MAIN("var count = 1\nwait cuont"), "3:6", "the nearest is \"count\""},
        {MAIN("wait sqr(2)"), "2:6", "unknown function \"sqr\"; the nearest is \"sqrt\""},
        {MAIN("wiat 2"), "2:1", "the nearest is \"wait\""},
        {MAIN("p(cuont: 2)") "pattern p(count) { }", "2:3", "the nearest is \"count\""},
        {MAIN("") "bulet b { }", "4:1", "the nearest is \"bullet\""},
        {MAIN("{ var inner = 1 }\nwait inner"), "3:6", "unknown name \"inner\""},
        {MAIN("var mine = 1\nwait f()") "function f() = mine", "5:16", "unknown name \"mine\""},
        {MAIN("") "bullet unused(p) { wait p.x + nought }", "4:31", "unknown name \"nought\""},
        {MAIN("") "bullet unused { darg: 1 }", "4:17", "the nearest is \"drag\""},
    };
    assert_all_refused(all, COUNT(all));
}

static void kinds_of_value_are_checked(void **state) {
    (void)state;
    static const slip all[] = {
        {MAIN("fire orb, at: 3"), "2:15", "expected a point such as (0, 0), not a number"},
        {MAIN("fire orb, speed: red"), "2:18", "expected a number, not a colour"},
        {MAIN("fire red"), "2:6", "expected a style or a bullet, not a colour"},
        {MAIN("wait (position + 1).x"), "2:6", "+ does not work on a point and a number"},
        {MAIN("wait sin(player)"), "2:10", "expected a number, not a point"},
        {MAIN("wait lerp(1, player, 0)"), "2:6", "does not work on a point and a number"},
        {MAIN("var a = 1\na = player"), "3:5", "expected a number, not a point"},
        {MAIN("var s = rice\nfire s"), "2:9", "a var cannot hold a style"},
        {MAIN("wait player.z"), "2:6", "only .x and .y"},
        {MAIN("wait [1, rank][0]"), "2:10", "only constants"},
        {MAIN("wait [1, rice][0]"), "2:10", "expected a number, not a style"},
        {MAIN("wait 2..9"), "2:6", "write random(a, b)"},
        {MAIN("wait 2 ^ rank"), "2:6", "a constant whole number"},
        {MAIN("wait random"), "2:6", "write random(...)"},
        {MAIN("wait min(1)"), "2:6", "min needs its argument \"b\""},
        {MAIN("wait abs(1, 2)"), "2:13", "abs takes 1 argument"},
    };
    assert_all_refused(all, COUNT(all));
}

static void the_rules_of_declarations_and_statements_are_checked(void **state) {
    (void)state;
    static const slip all[] = {
        {"// nothing", "1:1", "there is no \"pattern main { }\""},
        {MAIN("") "bullet star { }", "4:8", "\"star\" is a style"},
        {MAIN("") "const a = 1\nbullet a { }", "5:8", "already declared, on line 4"},
        {MAIN("") "var a = 1", "4:5", "write const or param"},
        {MAIN("") "const a = b\nconst b = a", "4:7", "depends on itself"},
        {MAIN("") "const a = random()", "4:11", "cannot be random or sensed"},
        {MAIN("") "param a = 1 in 5..2", "4:16", "a range of constants"},
        {MAIN("") "function f(n) = f(n - 1)", "4:17", "cannot call itself"},
        {MAIN("") "function f() { fire orb; return 1 }", "4:16", "only calculates"},
        {MAIN("") "function f(n) { if n { return 1 } }", "4:10", "must end by returning"},
        {MAIN("var a = 1\nvar a = 2"), "3:5", "already declared here"},
        {MAIN("for i in 0..2 { i = 1 }"), "2:17", "cannot be assigned to"},
        {MAIN("var a = 1\nfire orb { a = 2 }"), "3:12", "a copy of the shooter's"},
        {MAIN("rank = 1"), "2:1", "rank is not a var"},
        {MAIN("break"), "2:1", "belongs in a loop"},
        {MAIN("loop { fire orb { break } }"), "2:19", "belongs in a loop"},
        {MAIN("loop 5 { wait }"), "2:1", "repeat COUNT"},
        {MAIN("speed: 2"), "2:1", "options go at the start of a bullet"},
        {MAIN("fire orb { together { wait } }"), "2:12", "only for emitters"},
    };
    assert_all_refused(all, COUNT(all));
    assert_fault(MAIN("p(3)") "pattern p(n) { if n { p(n - 1) }; wait }", "4:23", "last");
}

static void the_options_of_a_fire_are_checked(void **state) {
    (void)state;
    static const slip all[] = {
        {MAIN("fire orb, speed: 1, speed: 2"), "2:21", "speed is given twice"},
        {MAIN("fire orb, fan: 3"), "2:11", "fan needs spread too"},
        {MAIN("fire orb, ring: 3, fan: 3, spread: 1"), "2:20", "fan or ring, not both"},
        {MAIN("fire orb, angle: 3, velocity: (1, 1)"), "2:21", "not both"},
        {MAIN("fire orb, drag: 2"), "2:17", "drag must be a number from 0 to 1"},
        {MAIN("fire orb, bounces: rank"), "2:20", "must be a constant"},
        {MAIN("fire orb, min_speed: 3, max_speed: 2"), "2:11", "above max_speed"},
        {MAIN("fire orb, laser: wavy"), "2:18", "straight or curved"},
        {MAIN("fire orb, laser: curved, laser_length: 99"), "2:40", "from 1 to 63"},
        {MAIN("fire orb, along: (1, 2), count: 3"), "2:18", "expected a shape"},
        {MAIN("fire b") "bullet b { ring: 3 }", "4:12", "goes on a fire"},
        {MAIN("fire b { wait }") "bullet b { }", "2:8", "has its own"},
    };
    assert_all_refused(all, COUNT(all));
}

static void faults_come_several_at_a_time_in_order(void **state) {
    (void)state;
    ergo_error errors[8];
    const char *text = "bullet b { wait nought }\n"
                       "pattern main {\n"
                       "    if 1 2 { wait * }\n"
                       "    fire b, sped: 1, angle: (1, 2)\n"
                       "}\n";
    static const int places[][2] = {{1, 17}, {3, 10}, {3, 19}, {4, 13}, {4, 29}};
    assert_int_equal(faults_of(text, errors, 8), COUNT(places));
    for (size_t i = 0; i < COUNT(places); i++) {
        assert_int_equal(errors[i].line, places[i][0]);
        assert_int_equal(ergo_error_column(&errors[i]), places[i][1]);
    }
    assert_int_equal(faults_of(text, errors, 1), 1);
    assert_int_equal(errors[0].line, 1);
}

static void an_error_shows_its_line_with_the_place_marked(void **state) {
    (void)state;
    ergo_error error;
    faults_of(MAIN("\t/* 弾 */ fire orb, rign: 1 // \x1B[2J"), &error, 1);
    assert_string_equal(ergo_error_excerpt(&error), "    /* 弾 */ fire orb, rign: 1 // ?[2J\n"
                                                    "                       ^^^^");
    faults_of(MAIN("wait \xCC\x81"), &error, 1);
    assert_string_equal(ergo_error_excerpt(&error), "wait \xCC\x81\n     ^");
    char *text = numbered("pattern main { ", "wait 1; ", 500, "wait nought }");
    faults_of(text, &error, 1);
    free(text);
    const char *shown = ergo_error_excerpt(&error), *marks = strchr(shown, '\n') + 1;
    assert_int_equal(ergo_error_column(&error), 4021);
    assert_int_equal(strstr(shown, "nought") - shown, strstr(marks, "^^^^^^") - marks);

    program compiled;
    program_from_memory(&compiled, "t.xml", "<a/>", 4, &error);
    assert_int_equal(ergo_error_column(&error), 0);
    assert_string_equal(ergo_error_excerpt(&error), "");
    assert_int_equal(sizeof error, 1032); // as in release 0.1.0
}

static void assert_limit(const char *start, const char *each, int times, const char *end,
                         const char *cause) {
    char *text = numbered(start, each, times, end);
    assert_fault(text, NULL, cause);
    free(text);
}

static void files_past_a_limit_are_refused(void **state) {
    (void)state;
    assert_limit(MAIN(""), "// padding\n", 400000, "", "larger than 4 MiB");
    assert_limit("pattern main { wait ", "a", 64, " }", "63 bytes");
    assert_limit("pattern main ", "{", 100000, "", "nest 64 deep");
    assert_limit("pattern main { wait ", "(", 100000, "1 }", "256 deep");
    assert_limit("pattern main { wait 1", " + rank", 100000, " }", "256 deep");
    assert_limit("pattern main { wait ", "- ", 100000, "1 }", "256 deep");
    assert_limit("pattern main { wait min(", "1,", 1100000, "1) }", "1048576 terms");
    assert_limit("pattern main { wait [1", ", 1", 4096, "][0] }", "4096 elements");
    assert_limit(MAIN(""), "param p@ = 1\n", 17, "", "16 params");
    assert_limit("pattern main { together {", " wait;", 17, "} }", "16 branches");
    assert_limit("pattern main { fire orb { ", "var a@ = random(); a@ += 1; ", 30, "} }", "24");
    assert_fault(MAIN("p(x, player, player, player, player, y)") "pattern p(a, b, c, d, e, f) { }",
                 "2:1", "at most 9 numbers");
    assert_limit(MAIN("wait f0(1)") "function f40(v) = v\n", "function f@(v) = f`(v) + f`(v)\n", 40,
                 "", "1048576 terms");
    assert_limit(MAIN("") "const c14 = rank\n", "const c@ = c` + c`\n", 14, "", "too large");
    assert_limit(MAIN("wait c0") "const c9999 = 1\n", "const c@ = c`\n", 9999, "", "256 deep");
}

static void a_file_with_very_many_faults_lists_a_hundred(void **state) {
    (void)state;
    static ergo_error errors[200];
    char *text = numbered(MAIN(""), "const name@ = other@\n", 20000, "");
    assert_int_equal(faults_of(text, errors, 200), 100);
    free(text);
}

static void a_range_that_never_runs_gets_a_warning(void **state) {
    (void)state;
    const char *text = MAIN("for i in 9..0 { wait }");
    ergo_error warning;
    assert_accepted(text);
    assert_int_equal(
        spell_read_warnings(&(spell_input){"t", text, strlen(text), .on_disk = false}, &warning, 1),
        1);
    assert_string_equal(warning.message,
                        "t:2:10: warning: this loop never runs; to count down, write by -1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slips_of_syntax_are_located),
        cmocka_unit_test(habits_of_other_languages_get_advice),
        cmocka_unit_test(unknown_names_get_the_nearest),
        cmocka_unit_test(kinds_of_value_are_checked),
        cmocka_unit_test(the_rules_of_declarations_and_statements_are_checked),
        cmocka_unit_test(the_options_of_a_fire_are_checked),
        cmocka_unit_test(faults_come_several_at_a_time_in_order),
        cmocka_unit_test(an_error_shows_its_line_with_the_place_marked),
        cmocka_unit_test(files_past_a_limit_are_refused),
        cmocka_unit_test(a_file_with_very_many_faults_lists_a_hundred),
        cmocka_unit_test(a_range_that_never_runs_gets_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
