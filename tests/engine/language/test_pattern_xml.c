#define _POSIX_C_SOURCE 200809L // NOLINT: the system's own switch for these calls

#include "pattern_text.h"
#include "support/random.h"

#include <unistd.h>

#define DECLARING(encoding) "<?xml version='1.0' encoding='" encoding "'?>"
#define DOCTYPE "<!DOCTYPE bulletml SYSTEM 'no/such/~file.dtd'>"
#define NAMESPACE "'http://www.asahi-net.or.jp/~cs8k-cyu/bulletml'"
#define SAMPLE(kanji)                                                                              \
    "<bulletml xmlns=" NAMESPACE ">\r\n<action label='top" kanji "'>\r\n<wait>1+\r\n2</wait>"      \
    "</action></bulletml>"

static void assert_sample(tree document, const char *label) {
    assert_string_equal(document.tops[0]->label, label);
    assert_int_equal(document.tops[0]->first_child->line, 3);
    assert_expr(document.tops[0]->first_child->count, "(+ 1 2)");
    tree_free(&document);
}

static void declared_encodings_give_the_same_tree(void **state) {
    (void)state;
    assert_sample(accepted(SAMPLE("弾")), "top弾");
    assert_sample(accepted("\xEF\xBB\xBF" SAMPLE("弾")), "top弾");
    assert_sample(accepted(DECLARING("Shift_JIS") DOCTYPE SAMPLE("\x92\x65")), "top弾");
    assert_sample(accepted(DECLARING("EUC-JP") DOCTYPE SAMPLE("\xC3\xC6")), "top弾");
}

static void utf_16_is_read_in_either_byte_order(void **state) {
    (void)state;
    const char text[] = SAMPLE("");
    for (size_t low = 0; low < 2; low++) {
        unsigned char bytes[2 * sizeof text] = {0};
        bytes[low] = 0xFF;
        bytes[1 - low] = 0xFE;
        for (size_t i = 0; text[i]; i++)
            bytes[2 + 2 * i + low] = (unsigned char)text[i];
        assert_sample(accepted_bytes(bytes, sizeof bytes), "top");
    }
}

static void the_bulletml_namespace_may_have_a_prefix(void **state) {
    (void)state;
    assert_sample(accepted("<b:bulletml xmlns:b=" NAMESPACE ">\n<b:action label='top'>\n"
                           "<b:wait>1+2</b:wait></b:action></b:bulletml>"),
                  "top");
}

static void a_doctype_changes_nothing(void **state) {
    (void)state;
    tree document =
        accepted("<!DOCTYPE bulletml [<!ATTLIST bulletml type CDATA 'horizontal'>]>" TOP(""));
    assert_false(document.horizontal);
    tree_free(&document);
}

static void entities_are_refused(void **state) {
    (void)state;
    assert_refused("<!DOCTYPE bulletml [\n<!ENTITY a '1'>]>" TOP(""), 2, "entity declarations");
    assert_refused("<!DOCTYPE bulletml [\n<!ENTITY % a 'b'>]>" TOP(""), 2, "entity declarations");
    assert_refused(TOP("\n<wait>1&q;2</wait>"), 2, "'q'");
    assert_refused(DOCTYPE TOP("\n<wait>1&q;2</wait>"), 2, "'q'");
    assert_refused(DOCTYPE TOP("\n<action label='a&q;'/>"), 2, "'q'");
}

static void malformed_xml_reports_the_first_fault(void **state) {
    (void)state;
    assert_refused("", 1, "the file is empty");
    assert_refused(" \n", 1, "the file is empty");
    assert_refused("hello", 1, "malformed XML");
    assert_refused(TOP("\n<wait>1</wiat>\n<a b>"), 2, "wiat");
    assert_refused(TOP("") "\n<bulletml/>", 2, "malformed XML");
    assert_refused(TOP("\n<x:wait/>"), 2, "malformed XML");
    assert_refused(DECLARING("Klingon") TOP(""), 1, "Klingon");
}

static void undecodable_text_is_refused_without_printing(void **state) {
    (void)state;
    const char text[] = DECLARING("Shift_JIS") TOP("\n\n<!-- \xFF\xFF -->");
    FILE *capture = tmpfile();
    assert_non_null(capture);
    int original = dup(STDERR_FILENO);
    dup2(fileno(capture), STDERR_FILENO);
    tree document;
    ergo_error error;
    ergo_code code = tree_read(&document, "a.xml", text, strlen(text), &error);
    dup2(original, STDERR_FILENO);
    close(original);
    assert_int_equal(code, ERGO_BAD_PATTERN);
    assert_int_equal(lseek(fileno(capture), 0, SEEK_END), 0);
    fclose(capture);
    assert_non_null(strstr(error.message, "encoding"));
    // Newer versions of libxml2 decode ahead of the parser, and give the line that it has reached.
    assert_in_range(error.line, 1, 3);
}

static void lines_are_right_beyond_65535(void **state) {
    (void)state;
    char *text = repeated(TOP_START, "<vanish/>\n", 70000, "<actionRef\nlabel='a'\n/>" TOP_END);
    assert_refused(text, 70001, "no <action> has the label");
    free(text);
}

static void size_and_nesting_are_limited(void **state) {
    (void)state;
    char *largest = repeated(TOP_START, " ", TREE_MAX_BYTES - strlen(TOP("")), TOP_END);
    char *too_large = repeated(largest, " ", 1, "");
    char *too_deep = repeated(TOP_START, "<action>", 100000, "");
    tree document = accepted(largest);
    tree_free(&document);
    assert_refused(too_large, 0, "larger than 4 MiB");
    assert_refused(too_deep, 1, "nested more than 128 deep");
    free(largest);
    free(too_large);
    free(too_deep);
}

static void a_damaged_file_loads_or_is_refused_in_one_line(void **state) {
    (void)state;
    const char original[] = DECLARING("Shift_JIS") DOCTYPE TOP(
        "<repeat><times>3*($rank+1e1)</times><action><fire ergo:ring='4' ergo:style='orb'>"
        "<bullet ergo:drag='.5'><actionRef label='top'><param>$1</param></actionRef></bullet>"
        "</fire></action></repeat>");
    test_random random = {2};
    for (int i = 0; i < 20000; i++) {
        char text[sizeof original];
        int size = sizeof text - 1;
        memcpy(text, original, sizeof text);
        for (int edits = 1 + random_below(&random, 2); edits > 0; edits--)
            text[random_below(&random, size)] = (char)random_bits(&random);
        if (i % 10 == 0)
            size = random_below(&random, size);
        tree document;
        ergo_error error;
        if (tree_read(&document, "a.xml", text, (size_t)size, &error) != ERGO_OK) {
            assert_int_equal(error.code, ERGO_BAD_PATTERN);
            assert_null(strchr(error.message, '\n'));
        }
        tree_free(&document);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(declared_encodings_give_the_same_tree),
        cmocka_unit_test(utf_16_is_read_in_either_byte_order),
        cmocka_unit_test(the_bulletml_namespace_may_have_a_prefix),
        cmocka_unit_test(a_doctype_changes_nothing),
        cmocka_unit_test(entities_are_refused),
        cmocka_unit_test(malformed_xml_reports_the_first_fault),
        cmocka_unit_test(undecodable_text_is_refused_without_printing),
        cmocka_unit_test(lines_are_right_beyond_65535),
        cmocka_unit_test(size_and_nesting_are_limited),
        cmocka_unit_test(a_damaged_file_loads_or_is_refused_in_one_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
