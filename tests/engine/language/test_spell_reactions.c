// What the reader and the compiler refuse in `wait until`, signals and handlers.
#include "language/program.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

static void assert_refused(const char *text, int line, const char *cause) {
    program compiled;
    ergo_error error = {0};
    ergo_code code = program_from_memory(&compiled, "t.spell", text, strlen(text), &error);
    if (code != ERGO_BAD_PATTERN || error.line != line || !strstr(error.message, cause))
        fail_msg("%s\ngives \"%s\", not \"%s\" in line %d", text, error.message, cause, line);
}

static void a_handler_stands_directly_in_a_script(void **state) {
    (void)state;
    assert_refused("pattern main { if rank {\n every tick { } } }", 2, "stands directly");
    assert_refused("pattern p {\n on signal a { } }\n pattern main { p() }", 2, "stands directly");
    assert_refused("pattern main { every tick {\n on signal a { } } }", 2, "stands directly");
    assert_refused("pattern main {\n on graze { } }", 2, "only a bullet can have on graze");
    assert_refused("pattern main { every tick { }; wait 9\n main() }", 2, "cannot be called");
}

static void a_handler_cannot_wait(void **state) {
    (void)state;
    assert_refused("pattern main {\n every tick { wait } }", 2, "cannot wait");
    assert_refused("pattern main {\n every tick { together { wait } } }", 2, "cannot wait");
    assert_refused("pattern p { wait until x > 1 }\n bullet b { on wall { p() } }\n"
                   "pattern main { fire b }",
                   2, "cannot wait");
}

static void a_handler_sees_only_the_first_variables(void **state) {
    (void)state;
    assert_refused("pattern main { wait; var late = 1\n every tick { late += 1 } }", 2, "late");
    assert_refused("pattern main { var a = 1; every tick { }; wait\n var a = 2 }", 2, "already");
}

static void slips_of_spelling_show_what_to_write(void **state) {
    (void)state;
    assert_refused("bullet b { on wall(floor) { } }\n pattern main { }", 1, "left, right, top");
    assert_refused("bullet b { on hit { } }\n pattern main { }", 1, "write on signal NAME");
    assert_refused("bullet b { on { } }\n pattern main { }", 1, "write on signal NAME");
    assert_refused("pattern main { every 5 { } }", 1, "write every tick");
    assert_refused("pattern main { signal all }", 1, "signal all NAME");
    assert_refused("pattern main { signal a b }", 1, "write signal NAME");
    assert_refused("pattern main { wait until (1, 2) }", 1, "number");
    assert_refused("const c = signal a\n pattern main { wait c }", 1, "");
    assert_refused("function f(v) { signal a; return v }\n pattern main { }", 1, "only calculates");
}

static void a_pattern_names_at_most_32_signals(void **state) {
    (void)state;
    char text[1000] = "pattern main {";
    for (int i = 1; i <= 33; i++)
        snprintf(text + strlen(text), 24, " signal s%d\n%s", i, i == 33 ? "}" : "");
    assert_refused(text, 33, "32 signals");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_handler_stands_directly_in_a_script),
        cmocka_unit_test(a_handler_cannot_wait),
        cmocka_unit_test(a_handler_sees_only_the_first_variables),
        cmocka_unit_test(slips_of_spelling_show_what_to_write),
        cmocka_unit_test(a_pattern_names_at_most_32_signals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
