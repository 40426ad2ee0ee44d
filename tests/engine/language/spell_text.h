// For the tests of the .spell reader: faults and programs from strings.
#pragma once

#include "language/program.h"
#include "language/spell/read.h"
#include "pattern_text.h"

#define MAIN(statements) "pattern main {\n" statements "\n}\n"

static inline int faults_of(const char *text, ergo_error *errors, int capacity) {
    tree document;
    spell_input input = {"t.spell", text, strlen(text), .on_disk = false};
    int count = spell_read_faults(&document, &input, errors, capacity);
    program compiled = {0};
    if (count == 0)
        count = program_from_tree(&compiled, input.name, &document, errors) != ERGO_OK;
    program_free(&compiled);
    tree_free(&document);
    return count;
}

// It has that one fault. `place` is "LINE:COLUMN", or NULL for any.
static inline void assert_fault(const char *text, const char *place, const char *cause) {
    ergo_error errors[3] = {{0}};
    char start[64];
    snprintf(start, sizeof start, "t.spell:%s%s", place ? place : "", place ? ": " : "");
    int count = faults_of(text, errors, 3);
    if (count != 1 || errors[0].code != ERGO_BAD_PATTERN ||
        strncmp(errors[0].message, start, strlen(start)) != 0 || !strstr(errors[0].message, cause))
        fail_msg("%.300s\nshould give %s%s, but gives %d:\n%s\n%s", text, start, cause, count,
                 errors[0].message, errors[1].message);
}

static inline void assert_accepted(const char *text) {
    ergo_error error;
    if (faults_of(text, &error, 1) != 0)
        fail_msg("%.300s\ngives %s", text, error.message);
}

// The caller frees it.
static inline char *numbered(const char *start, const char *each, int times, const char *end) {
    char *text = malloc(strlen(start) + (strlen(each) + 16) * (size_t)times + strlen(end) + 1);
    assert_non_null(text);
    size_t used = (size_t)sprintf(text, "%s", start);
    for (int i = 0; i < times; i++)
        for (const char *c = each; *c; c++) // @ is the turn's number, and ` the next
            used += *c == '@' || *c == '`' ? (size_t)sprintf(text + used, "%d", i + (*c == '`'))
                                           : (size_t)sprintf(text + used, "%c", *c);
    sprintf(text + used, "%s", end);
    return text;
}
