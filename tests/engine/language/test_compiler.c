// The compiler's limits, its growth, and the listing of several faults.
#include "pattern_text.h"

#include "language/program.h"

static char text[TREE_MAX_BYTES];
static size_t size;

static void add(int times, const char *format) {
    for (int i = 0; i < times; i++)
        size += (size_t)snprintf(text + size, sizeof text - size, "%s", format);
}

static void begin(const char *start) {
    size = 0;
    add(1, start);
}

static uint compiled_rows(void) {
    program compiled;
    ergo_error error;
    if (program_from_memory(&compiled, "test.xml", text, size, &error) != ERGO_OK)
        fail_msg("%s", error.message);
    uint rows = compiled.size;
    program_free(&compiled);
    return rows;
}

static void assert_not_compiled(int line, const char *cause) {
    program compiled;
    ergo_error error;
    assert_int_equal(program_from_memory(&compiled, "test.xml", text, size, &error),
                     ERGO_BAD_PATTERN);
    if (!strstr(error.message, cause) || error.line != line)
        fail_msg("%s", error.message);
}

static void constants_fold_into_one_instruction(void **state) {
    (void)state;
    begin(TOP("<wait>1</wait>"));
    uint plain = compiled_rows();
    begin(TOP("<wait>(3 + 4 * sin(20)) % 5 / -cos(1e1)</wait>"));
    assert_int_equal(compiled_rows(), plain);
}

// Each action calls the next twice, so inlining would double the code at every level.
static uint rows_for_doubling_calls(int levels) {
    begin(TOP_START "<actionRef label='0'/></action>");
    for (int i = 0; i < levels; i++)
        size += (size_t)sprintf(text + size,
                                "<action label='%d'><actionRef label='%d'/><actionRef label='%d'/>"
                                "</action>",
                                i, i + 1, i + 1);
    size += (size_t)sprintf(text + size, "<action label='%d'/></bulletml>", levels);
    return compiled_rows();
}

static void code_grows_linearly_with_the_file(void **state) {
    (void)state;
    assert_in_range(rows_for_doubling_calls(60), 60, 10 * rows_for_doubling_calls(6));
}

static void a_stack_too_deep_for_a_bullet_is_refused_at_its_line(void **state) {
    (void)state;
    begin(TOP_START "<fire><bullet><action>");
    add(23, "<repeat><times>2</times><action>");
    add(1, "\n<repeat><times>2</times><action>");
    add(24, "</action></repeat>");
    add(1, "</action></bullet></fire>" TOP_END);
    assert_not_compiled(2, "a bullet can hold 24");
}

static void calls_too_deep_for_an_emitter_are_refused(void **state) {
    (void)state;
    assert_true(rows_for_doubling_calls(63) > 0);
    begin(ROOT);
    for (int i = 0; i < 64; i++)
        size += (size_t)sprintf(
            text + size, "<action label='top%d'><actionRef label='top%d'/><vanish/></action>", i,
            i + 1);
    add(1, "<action label='top64'/></bulletml>");
    assert_not_compiled(1, "a pattern can have 16 actions");
    for (char *label = strstr(text + 80, "'top"); label; label = strstr(label, "'top"))
        label[1] = 'p';
    assert_not_compiled(1, "an emitter can hold 64");
}

static void recursion_that_may_return_is_refused_unless_it_comes_last(void **state) {
    (void)state;
#define PYTHON_TOP                                                                                 \
    "<bulletml xmlns:py='http://code.google.com/p/python-bulletml/'><action label='top'>"
#define PERHAPS_TOP                                                                                \
    "<py:if><py:cond>$rand</py:cond><py:then><actionRef label='top'/></py:then></py:if>"
    begin(PYTHON_TOP PERHAPS_TOP TOP_END);
    assert_true(compiled_rows() > 0);
    begin(PYTHON_TOP "\n" PERHAPS_TOP "<vanish/>" TOP_END);
    assert_not_compiled(2, "must be the last thing");
    begin(PYTHON_TOP "\n<actionRef label='other'/><vanish/></action>\n"
                     "<action label='other'>" PERHAPS_TOP TOP_END);
    assert_not_compiled(2, "must be the last thing");
}

static void a_chain_of_references_past_the_limit_is_refused(void **state) {
    (void)state;
    begin(TOP_START "<actionRef label='0'/></action>");
    for (int i = 0; i < 50000; i++)
        size += (size_t)sprintf(text + size, "<action label='%d'><actionRef label='%d'/></action>",
                                i, i + 1);
    add(1, "<action label='50000'/></bulletml>");
    assert_not_compiled(1, "nest more than 1000 deep");
}

// Balanced, so that it stays within the limit on depth.
static void add_sum(int depth, const char *term) {
    if (depth == 0) {
        add(1, term);
        return;
    }
    add(1, "(");
    add_sum(depth - 1, term);
    add(1, "+");
    add_sum(depth - 1, term);
    add(1, ")");
}

static void work_and_size_past_their_limits_are_refused(void **state) {
    (void)state;
    begin(TOP_START "<wait>");
    add_sum(11, "$rand");
    add(1, "</wait>" TOP_END);
    assert_not_compiled(1, "more than 1024 operations");

    begin(TOP_START);
    add(20000, "<fireRef label='f'/>");
    add(1, "</action><fire label='f'><speed>");
    add_sum(16, "1");
    add(1, "</speed><bullet/></fire></bulletml>");
    assert_not_compiled(1, "terms once its references are expanded");

    begin(TOP_START);
    add(100000, "<fire><bullet/></fire>");
    add(1, TOP_END);
    assert_not_compiled(1, "more than 262144 instructions");
}

static void every_fault_is_listed_in_the_order_of_its_line(void **state) {
    (void)state;
    begin(TOP("<actionRef label='nowhere'/>\n<wait>1 +</wait>\n<fire><bulet/></fire>\n"
              "<fire ergo:rign='3'><speed type='aim'>1</speed>\n<bulletRef/></fire>\n"
              "<repeat><action/></repeat>"));
    const struct {
        int line;
        const char *cause;
    } expected[] = {{1, "nowhere"}, {2, "bad expression"}, {3, "<bulet>"},       {4, "ergo:rign"},
                    {4, "\"aim\""}, {5, "has no label"},   {6, "has no <times>"}};
    ergo_error errors[10];
    tree document;
    assert_int_equal(tree_read_faults(&document, "test.xml", text, size, NULL, errors, 10),
                     COUNT(expected));
    for (size_t i = 0; i < COUNT(expected); i++) {
        assert_int_equal(errors[i].line, expected[i].line);
        assert_non_null(strstr(errors[i].message, expected[i].cause));
    }
    assert_int_equal(tree_read_faults(&document, "test.xml", text, size, NULL, errors, 3), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(constants_fold_into_one_instruction),
        cmocka_unit_test(code_grows_linearly_with_the_file),
        cmocka_unit_test(a_stack_too_deep_for_a_bullet_is_refused_at_its_line),
        cmocka_unit_test(calls_too_deep_for_an_emitter_are_refused),
        cmocka_unit_test(recursion_that_may_return_is_refused_unless_it_comes_last),
        cmocka_unit_test(a_chain_of_references_past_the_limit_is_refused),
        cmocka_unit_test(work_and_size_past_their_limits_are_refused),
        cmocka_unit_test(every_fault_is_listed_in_the_order_of_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
