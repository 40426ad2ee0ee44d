// However a pattern is saved, it compiles to the same program, and so fires the same bullets.
#include "language/program.h"
#include "pattern_text.h"

#define ERGO "xmlns:ergo='" TREE_NAMESPACE "'"

// The two kanji stand for "bullet" and "table". In Shift_JIS the second ends in a backslash.
#define KANJI "弾表"

static const char clean[] =
    "<bulletml " ERGO ">\n"
    "<action label='top'>\n"
    "<repeat><times>3+$rank*4</times><action>\n"
    "<fire ergo:ring='8+2*$loop.index' ergo:style='rice'>\n"
    "<direction type='sequence'>sin(30)*-14.5</direction>\n"
    "<bulletRef label='" KANJI "'><param>$rand*2</param></bulletRef></fire>\n"
    "<wait>10</wait></action></repeat></action>\n"
    "<bullet label='" KANJI "'><speed>1+$1</speed></bullet>\n"
    "</bulletml>\n";

static bool compiles_like_clean(const void *bytes, size_t size) {
    program wanted, found;
    ergo_error error;
    if (program_from_memory(&wanted, "clean", clean, strlen(clean), &error) != ERGO_OK ||
        program_from_memory(&found, "variant", bytes, size, &error) != ERGO_OK) {
        fail_msg("%s", error.message);
        return false;
    }
    bool same = found.size == wanted.size && found.thread_count == wanted.thread_count &&
                found.uses == wanted.uses && found.styles_used == wanted.styles_used &&
                memcmp(found.rows, wanted.rows, found.size * sizeof *found.rows) == 0;
    program_free(&wanted);
    program_free(&found);
    return same;
}

static void assert_same(const char *preamble, const char *old, const char *new) {
    outline text = {""};
    put(&text, "%s%s", preamble, replaced(clean, old, new).text);
    if (!compiles_like_clean(text.text, strlen(text.text)))
        fail_msg("another program from:\n%s", text.text);
}

static void a_real_change_is_noticed(void **state) {
    (void)state;
    outline text = replaced(clean, "14.5", "14.6");
    assert_false(compiles_like_clean(text.text, strlen(text.text)));
}

static void marks_encodings_and_line_ends_change_nothing(void **state) {
    (void)state;
    assert_same("\xEF\xBB\xBF", "\n", "\n");
    assert_same("\xEF\xBB\xBF<?xml version='1.0' encoding='UTF-8'?>\r\n", "\n", "\r\n");
    assert_same("\xEF\xBB\xBF<?xml version='1.0' encoding='Shift_JIS'?>", KANJI, "あ");
    assert_same("", "\n", "\r");
    assert_same("<?xml version='1.0' encoding='Shift_JIS'?>", KANJI, "\x92\x65\x95\x5C");
    assert_same("<?xml version='1.0' encoding='EUC-JP'?>", KANJI, "\xC3\xC6\xC9\xBD");
}

// Each is a character that only Windows' form of the encoding has, such as a circled 1.
static void the_characters_that_windows_adds_to_an_encoding_are_read(void **state) {
    (void)state;
    static const struct {
        const char *encoding, *bytes, *meaning;
    } cases[] = {
        {"Shift_JIS", "\x87\x40\xFB\xFC\xEE\xE0~", "①髙髙~"},
        {"shift-jis", "\x87\x54", "Ⅰ"},
        {"x-sjis", "\x87\x8A", "㈱"},
        {"EUC-JP", "\xAD\xA1", "①"},
        {"GB2312", "\x81\x40", "丂"},
        {"EUC-KR", "\x8C\x63", "똠"},
        {"Big5", "\xF9\xD6", "碁"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        outline start = {""}, text = {""}, message = {""};
        put(&start, "<?xml version=\"1.0\" encoding = \"%s\"?>\r\n", cases[i].encoding);
        assert_same(start.text, KANJI, cases[i].bytes);
        put(&text, "%s" TOP("\n<actionRef label='%s'/>"), start.text, cases[i].bytes);
        put(&message, "the label \"%s\"", cases[i].meaning);
        assert_refused(text.text, 3, message.text);
    }
    assert_same("<?xml version='1.0' encoding='EUC-JP'?>", KANJI, "\xFC\xE2");
}

// For characters of one or three bytes. `low` is the place of a unit's low byte.
static size_t to_utf_16(const char *text, size_t low, unsigned char *bytes) {
    size_t size = 0;
    for (const unsigned char *c = (const unsigned char *)text; *c; c += *c < 0x80 ? 1 : 3) {
        int unit = *c < 0x80 ? *c : (c[0] & 0xF) << 12 | (c[1] & 0x3F) << 6 | (c[2] & 0x3F);
        bytes[size + low] = (unsigned char)unit;
        bytes[size + 1 - low] = (unsigned char)(unit >> 8);
        size += 2;
    }
    return size;
}

// An editor that saves as UTF-16 leaves the declaration as it was.
static void utf_16_changes_nothing(void **state) {
    (void)state;
    static const char *const declarations[] = {
        "", "<?xml version='1.0'?>", "<?xml version='1.0' encoding='UTF-16'?>",
        "<?xml version='1.0' encoding='UTF-8'?>", "<?xml version='1.0' encoding='Shift_JIS'?>"};
    for (size_t i = 0; i < 2 * COUNT(declarations); i++) {
        outline text = {""};
        unsigned char bytes[2 * sizeof text.text];
        put(&text, "\xEF\xBB\xBF%s%s", declarations[i / 2], clean);
        assert_true(compiles_like_clean(bytes, to_utf_16(text.text, i % 2, bytes)));
    }
}

static void comments_and_cdata_change_nothing(void **state) {
    (void)state;
    assert_same("<!-- <fire/> -->", "\n", "<!-- <wait>5</wait> -->\n");
    assert_same("", "3+$rank*4", "<!-- a -->3+<!-- b -->$rank*4<!-- c -->");
    assert_same("", "3+$rank*4", "<![CDATA[3+$rank*4]]>");
    assert_same("", "3+$rank*4", "\n3<![CDATA[+$rank]]>&#42;4\n");
}

static void a_namespace_or_a_doctype_changes_nothing(void **state) {
    (void)state;
    assert_same("", ERGO, "xmlns='http://www.asahi-net.or.jp/~cs8k-cyu/bulletml' " ERGO);
    assert_same("<?xml version='1.0' ?>\n<!DOCTYPE bulletml SYSTEM '../bulletml.dtd'>\n", "'",
                "\"");
}

static void spaces_and_line_breaks_in_expressions_change_nothing(void **state) {
    (void)state;
    assert_same("", "*", " * ");
    assert_same("", "+", "\r\n\t+\n  ");
    assert_same("", "sin(30)*-14.5", "\n  sin ( 30 )\n  * - 14.5\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_real_change_is_noticed),
        cmocka_unit_test(marks_encodings_and_line_ends_change_nothing),
        cmocka_unit_test(the_characters_that_windows_adds_to_an_encoding_are_read),
        cmocka_unit_test(utf_16_changes_nothing),
        cmocka_unit_test(comments_and_cdata_change_nothing),
        cmocka_unit_test(a_namespace_or_a_doctype_changes_nothing),
        cmocka_unit_test(spaces_and_line_breaks_in_expressions_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
