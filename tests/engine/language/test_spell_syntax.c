// The shapes that the parser gives, and that the way a file is laid out or saved changes nothing.
#include "spell_text.h"

#include "text/utf8.h"

// Writes a node as (word name parts... items... block), with marks for what has no name.
static void put_syntax(outline *out, const syntax *s) {
    static const char *const marks[] = {
        [SYNTAX_POINT] = "point",    [SYNTAX_RANGE] = "..", [SYNTAX_CURVE] = "->",
        [SYNTAX_SIGNAL] = "signal",  [SYNTAX_BLOCK] = "{}", [SYNTAX_OPTIONS] = "options",
        [SYNTAX_DECLARATION] = NULL,
    };
    if (s->kind == SYNTAX_NUMBER || s->kind == SYNTAX_NAME || s->kind == SYNTAX_STRING) {
        s->name ? put(out, " %s", s->name->text) : put(out, " %g", s->number);
        return;
    }
    const char *words[] = {marks[s->kind], s->word ? s->word->text : token_spelling(s->op),
                           s->name ? s->name->text : NULL};
    put(out, " (");
    for (size_t i = 0, count = 0; i < COUNT(words); i++)
        if (words[i])
            put(out, "%s%s", count++ ? " " : "", words[i]);
    if (s->left)
        put_syntax(out, s->left);
    if (s->right)
        put_syntax(out, s->right);
    EACH (item, s->items)
        put_syntax(out, item);
    if (s->block)
        put_syntax(out, s->block);
    put(out, ")");
}

static void assert_parses(const char *text, const char *expected) {
    reading r;
    spell_files files;
    assert_true(reading_start(&r));
    imports_read(&r, &(spell_input){"t.spell", text, strlen(text), .on_disk = false}, &files);
    if (r.faults.count > 0)
        fail_msg("%s: %s", text, r.faults.items[0].cause);
    outline found = {""};
    put_syntax(&found, files.declarations[0]);
    reading_end(&r);
    tree_storage_free(r.storage);
    assert_string_equal(found.text + 1, expected);
}

static void effects_enemies_and_stages_parse_like_patterns(void **state) {
    (void)state;
    assert_parses(
        "effect nova { emit 300, from: ring(8), speed: 2..9,\n size: 6 -> 1..2 -> 0\n ripple "
        "radius: 2 }",
        "(effect nova ({} (emit 300 (from (ring 8)) (speed (.. 2 9)) (size (-> 6 (.. 1 2) 0)))"
        " (ripple (radius 2))))");
    assert_parses("enemy moth(side) { look: moth, health: 2\n ease position to (240, side) over 60 "
                  "by out_quad }",
                  "(enemy moth side ({} (options (look moth) (health 2))"
                  " (ease position (to (point 240 side)) (over 60) (by out_quad))))");
    assert_parses("boss helia { phase \"A \\\"B\\\"\", seconds: 40 { start marigold } }",
                  "(boss helia ({} (phase A \"B\" (seconds 40) ({} (start marigold)))))");
    assert_parses(
        "stage \"Corona\" { spawn moth(1), at: (90, -2); wait until enemies == 0 }",
        "(stage Corona ({} (spawn (moth 1) (at (point 90 (- 2)))) (wait (until (== enemies 0)))))");
    assert_parses(
        "bullet b { wait until signal go; signal all go; ease angle += 9 over 2\n"
        "on wall(top) { vanish } every tick { x = 1 } }",
        "(bullet b ({} (wait (until (signal go))) (signal all go) (ease angle (+= 9) (over 2))"
        " (on (wall top) ({} (vanish))) (every tick ({} (= x 1)))))");
}

static const char clean[] = "const 弾 = 2\n"
                            "pattern main {\n"
                            "for é in 0..3 {\n"
                            "if é > 1 { wait 弾 } else { fire orb, at: (1, 2), speed: 1 + é }\n"
                            "}\n"
                            "}\n";

static void assert_like_clean(const void *bytes, size_t size) {
    program wanted, found;
    ergo_error error;
    if (program_from_memory(&wanted, "clean", clean, strlen(clean), &error) != ERGO_OK ||
        program_from_memory(&found, "variant.SPELL", bytes, size, &error) != ERGO_OK) {
        fail_msg("%s", error.message);
        return;
    }
    assert_int_equal(found.size, wanted.size);
    assert_memory_equal(found.rows, wanted.rows, found.size * sizeof *found.rows);
    program_free(&wanted);
    program_free(&found);
}

static void layout_and_comments_make_no_difference(void **state) {
    (void)state;
    static const char *const changes[][2] = {
        {"const", "\xEF\xBB\xBF"
                  "const"},
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"\n", "\n\n \n"},
        {"\n", ";\n"},
        {" ", "\t"},
        {" ", "\xC2\xA0"},
        {" ", "\xE3\x80\x80"},
        {"\n", " // коментар تعليق 注釈 🎆 \\\n"},
        {"\n", " // \x92\x65\x95\x5C \xE9 in other encodings\n"},
        {"\n", " /* two\nlines */ "},
        {" ", "/**/"},
        {" {", "\n{\n"},
        {" else", "\nelse"},
        {",", ",\n"},
        {"+", "+ // more\n"},
        {"(", "(\n"},
        {"é >", "e\xCC\x81 >"},
        {"}\n}\n", "}}"},
        {"\n}\n}\n", "\n}\n}\n\x1A"},
    };
    for (size_t i = 0; i < COUNT(changes); i++) {
        outline text = replaced(clean, changes[i][0], changes[i][1]);
        assert_like_clean(text.text, strlen(text.text));
    }
}

static void utf16_is_read_in_either_order(void **state) {
    (void)state;
    for (int high = 0; high < 2; high++) {
        unsigned char bytes[512] = {high ? 0xFF : 0xFE, high ? 0xFE : 0xFF};
        size_t size = 2;
        for (const char *c = clean; *c; size += 2) {
            int32_t code = utf8_first(c).code;
            c += utf8_first(c).bytes;
            bytes[size + (size_t)high] = (unsigned char)(code >> 8);
            bytes[size + !high] = (unsigned char)code;
        }
        assert_like_clean(bytes, size);
    }
}

static void every_start_of_a_file_is_read_or_refused_at_a_place(void **state) {
    (void)state;
    for (size_t size = 0; size < strlen(clean) - 1; size++) {
        program compiled;
        ergo_error error;
        assert_int_equal(program_from_memory(&compiled, "t.spell", clean, size, &error),
                         ERGO_BAD_PATTERN);
        assert_true(error.line >= 1 && ergo_error_column(&error) >= 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(effects_enemies_and_stages_parse_like_patterns),
        cmocka_unit_test(layout_and_comments_make_no_difference),
        cmocka_unit_test(utf16_is_read_in_either_order),
        cmocka_unit_test(every_start_of_a_file_is_read_or_refused_at_a_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
