#include "pattern_text.h"
#include "support/random.h"

#include <locale.h>
#include <math.h>

static char *document_with(const char *expression) {
    return repeated(TOP_START "<wait>", expression, 1, "</wait>" TOP_END);
}

static tree accepted_expression(const char *expression) {
    char *text = document_with(expression);
    tree document = accepted(text);
    free(text);
    return document;
}

static void assert_parses(const char *expression, const char *expected) {
    tree document = accepted_expression(expression);
    assert_expr(document.tops[0]->first_child->count, expected);
    tree_free(&document);
}

static void assert_bad(const char *expression, const char *cause) {
    char *text = document_with(expression);
    assert_refused(text, 1, cause);
    free(text);
}

static void assert_number(const char *text, double expected) {
    tree document = accepted_expression(text);
    double number = document.tops[0]->first_child->count->number;
    if (number != expected)
        fail_msg("%.60s read as %a, not %a", text, number, expected);
    tree_free(&document);
}

static void products_bind_tighter_than_sums(void **state) {
    (void)state;
    assert_parses("1+2*3", "(+ 1 (* 2 3))");
    assert_parses("1%2-3/4", "(- (% 1 2) (/ 3 4))");
    assert_parses("(1+2)*3", "(* (+ 1 2) 3)");
}

static void operators_group_from_the_left(void **state) {
    (void)state;
    assert_parses("1-2-3+4", "(+ (- (- 1 2) 3) 4)");
    assert_parses("8/4/2%3*5", "(* (% (/ (/ 8 4) 2) 3) 5)");
}

static void signs_apply_to_the_next_operand(void **state) {
    (void)state;
    assert_parses("-(-2)", "(- (- 2))");
    assert_parses("-2*3", "(* (- 2) 3)");
    assert_parses("+1 - -+2", "(- 1 (- 2))");
    assert_parses("2*-$rank", "(* 2 (- $rank))");
}

static void variables_and_functions_are_known(void **state) {
    (void)state;
    assert_parses("$1+$9", "(+ $1 $9)");
    assert_parses("sin($rand)*cos ($loop.index+1)", "(* (sin $rand) (cos (+ $loop.index 1)))");
}

static void blanks_comments_and_cdata_change_nothing(void **state) {
    (void)state;
    assert_parses("\r\n 1\t+<!-- why -->\n<![CDATA[ 2 ]]> * &#51;\xC2\xA0\xE3\x80\x80",
                  "(+ 1 (* 2 3))");
}

static void numbers_take_every_decimal_form(void **state) {
    (void)state;
    assert_number(".5", .5);
    assert_number("3.", 3);
    assert_number("007", 7);
    assert_number("0.0", 0);
    assert_number("1e1", 10);
    assert_number("2.5E-3", 2.5E-3);
    assert_number("1.7976931348623157e+308", 0x1.fffffffffffffp1023);
    assert_number("5e-324", 0x1p-1074);
    assert_number("1e-99999999999999999999", 0);
}

static void a_distant_digit_still_breaks_a_rounding_tie(void **state) {
    (void)state;
    char *tie = repeated("9007199254740993.", "0", 2000, "");
    char *above = repeated("9007199254740993.", "0", 2000, "1");
    assert_number(tie, 0x1p53);
    assert_number(above, 0x1p53 + 2);
    free(tie);
    free(above);
}

static void random_numbers_read_as_strtod_reads_them(void **state) {
    (void)state;
    test_random random = {1};
    for (int i = 0; i < 5000; i++) {
        outline out = {{0}};
        int digits = 1 + random_below(&random, i % 50 ? 25 : 1200);
        int point = random_below(&random, digits + 1);
        for (int d = 0; d < digits; d++)
            put(&out, "%s%d", d == point ? "." : "", random_below(&random, 10));
        put(&out, "e%d", random_below(&random, 660) - 340 - point);
        double expected = strtod(out.text, NULL);
        if (isfinite(expected))
            assert_number(out.text, expected);
        else
            assert_bad(out.text, "too large");
    }
}

static void a_locale_with_a_decimal_comma_changes_nothing(void **state) {
    (void)state;
    if (!setlocale(LC_NUMERIC, "de_DE.UTF-8"))
        skip();
    assert_number("1.25", 1.25);
    setlocale(LC_NUMERIC, "C");
}

static void a_fault_is_quoted_with_what_was_expected(void **state) {
    (void)state;
    assert_bad("1 +\n 2 *", "bad expression \"1 + 2 *\" in <wait>: expected a number");
    assert_bad("(1+2", "expected an operator or \")\" at the end");
    assert_bad("1,5", "expected an operator (+ - * / %) at \",5\"; a fraction takes a point");
    assert_bad("\u22125", "not plain ASCII");
    assert_bad("5\u200B", "not plain ASCII");
    assert_bad("1 2", "at \"2\"");
    assert_bad("2$rank", "at \"$rank\"");
    assert_bad("1e", "at \"e\"");
    assert_bad("0x10", "at \"x10\"");
    assert_bad("inf", "expected a number");
    assert_bad(".", "expected a number");
    assert_bad("sin 3", "expected \"(\"");
    assert_bad("$ranks", "expected $rank, $rand");
    assert_bad("$", "expected $rank, $rand");
    assert_bad("$0", "from $1 to $9");
    assert_bad("$10", "from $1 to $9");
    assert_bad("1e309", "too large");
    assert_bad("1e99999999999999999999", "too large");
    assert_bad(" ", "<wait> is empty");
}

static void a_long_quotation_ends_on_a_whole_character(void **state) {
    (void)state;
    char *text = repeated("1", "弾", 1000, "");
    assert_bad(text, "弾...\" in <wait>: expected an operator");
    free(text);
}

static void depth_counts_the_tree_and_not_the_parentheses(void **state) {
    (void)state;
    char *deepest = repeated("1", "+1", TREE_MAX_EXPRESSION_DEPTH - 1, "");
    char *too_deep = repeated("1", "+1", TREE_MAX_EXPRESSION_DEPTH, "");
    tree document = accepted_expression(deepest);
    tree_free(&document);
    assert_bad(too_deep, "more than 64 levels of operations");
    free(deepest);
    free(too_deep);
}

static void endless_nesting_is_refused_without_exhausting_the_stack(void **state) {
    (void)state;
    const char *const openings[] = {"(", "-", "sin(", "1*("};
    for (size_t i = 0; i < COUNT(openings); i++) {
        char *text = repeated("", openings[i], 500000, "1");
        assert_bad(text, "more than 64 levels");
        free(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(products_bind_tighter_than_sums),
        cmocka_unit_test(operators_group_from_the_left),
        cmocka_unit_test(signs_apply_to_the_next_operand),
        cmocka_unit_test(variables_and_functions_are_known),
        cmocka_unit_test(blanks_comments_and_cdata_change_nothing),
        cmocka_unit_test(numbers_take_every_decimal_form),
        cmocka_unit_test(a_distant_digit_still_breaks_a_rounding_tie),
        cmocka_unit_test(random_numbers_read_as_strtod_reads_them),
        cmocka_unit_test(a_locale_with_a_decimal_comma_changes_nothing),
        cmocka_unit_test(a_fault_is_quoted_with_what_was_expected),
        cmocka_unit_test(a_long_quotation_ends_on_a_whole_character),
        cmocka_unit_test(depth_counts_the_tree_and_not_the_parentheses),
        cmocka_unit_test(endless_nesting_is_refused_without_exhausting_the_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
