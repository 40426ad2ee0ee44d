// The probable slips in good patterns.
#include "pattern_text.h"

#define CALL(label, parameters) "<actionRef label='" label "'>" parameters "</actionRef>"
#define PARAM "<param>2</param>"
#define FILE_OF(top, rest) TOP_START top "</action>\n" rest "</bulletml>"

// `expected` lists the line of each warning, and a digit for its parameter or "=" for a label.
static void assert_warnings(const char *text, int capacity, const char *expected) {
    tree document = accepted(text);
    tree_free(&document);
    ergo_error warnings[8];
    outline found = {""};
    int count = tree_read_warnings("a.xml", text, strlen(text), warnings, capacity);
    for (int i = 0; i < count; i++) {
        const char *parameter = strchr(warnings[i].message, '$');
        put(&found, "%s%d:%c", i ? " " : "", warnings[i].line, parameter ? parameter[1] : '=');
    }
    assert_string_equal(found.text, expected);
}

static void a_parameter_that_no_caller_passes_is_named_once_at_its_line(void **state) {
    (void)state;
    assert_warnings(FILE_OF(CALL("a", PARAM) CALL("a", ""),
                            "<action label='a'><wait>$1</wait><fire>\n"
                            "<speed>1 + sin($2)</speed>\n"
                            "<bullet ergo:delay='$3'><action><wait>$2</wait>\n"
                            "<actionRef label='b'><param>$4</param></actionRef>"
                            "</action></bullet></fire></action>\n"
                            "<action label='b'><wait>$1 + $2</wait></action>"),
                    8, "3:2 4:3 5:4 6:2");
    assert_warnings(FILE_OF("<fireRef label='f'/>", "<fire label='f' ergo:ring='$1'>\n"
                                                    "<bulletRef label='b'/></fire>\n"
                                                    "<bullet label='b'><speed>$9</speed></bullet>"),
                    8, "2:1 4:9");
}

static void a_parameter_that_can_arrive_is_no_slip(void **state) {
    (void)state;
    assert_warnings(TOP("<wait>$9</wait>"), 8, ""); // from the game
    assert_warnings(FILE_OF("", "<action label='unused'><wait>$1</wait></action>"), 8, "");
    assert_warnings(FILE_OF(CALL("outer", PARAM) CALL("inner", ""),
                            "<action label='outer'><action label='inner'>"
                            "<wait>$1</wait></action></action>"),
                    8, "");
}

static void a_label_used_twice_is_named_with_both_lines(void **state) {
    (void)state;
    const char *text = FILE_OF("", "<bullet label='a'/>\n<action label='a'/>\n<bullet label='a'/>\n"
                                   "<action label='top'/>\n<bullet label='a'/>");
    assert_warnings(text, 8, "4:= 5:= 6:=");
    assert_warnings(text, 1, "5:=");
    ergo_error warnings[3];
    tree_read_warnings("a.xml", text, strlen(text), warnings, 3);
    assert_string_equal(warnings[0].message,
                        "a.xml:4: warning: the label \"a\" is used twice: the <bullet> on line 2 "
                        "has it too, and references go to the later one");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_parameter_that_no_caller_passes_is_named_once_at_its_line),
        cmocka_unit_test(a_parameter_that_can_arrive_is_no_slip),
        cmocka_unit_test(a_label_used_twice_is_named_with_both_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
