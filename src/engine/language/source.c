#include "language/source.h"

#include "errors/fail.h"
#include "text/utf8.h"

#include <string.h>
#include <utf8proc.h>

enum {
    MOST_BYTES_BEFORE = 72, // of a long line, so that the place is always in what is shown
    MOST_BYTES = 132,
    TAB_COLUMNS = 4,
};

_Static_assert(2 * (MOST_BYTES + TAB_COLUMNS) + 4 <= FAIL_EXCERPT_BYTES, "both lines fit");

typedef struct {
    char text[MOST_BYTES + TAB_COLUMNS + 1], marks[MOST_BYTES + TAB_COLUMNS + 1];
    size_t bytes, columns, marked_columns;
} excerpt;

source_place source_span(source_place first, source_place last) {
    if (last.file == first.file && last.offset + last.length > first.offset)
        first.length = last.offset + last.length - first.offset;
    return first;
}

// Nothing that a terminal would act on is passed through.
static void add_character(excerpt *e, const char *text, utf8_character character, bool marked) {
    utf8proc_category_t category = utf8proc_category(character.code);
    bool is_tab = character.code == '\t';
    bool hidden = character.code == UTF8_INVALID || category == UTF8PROC_CATEGORY_CC ||
                  category == UTF8PROC_CATEGORY_CF || category == UTF8PROC_CATEGORY_ZL ||
                  category == UTF8PROC_CATEGORY_ZP;
    size_t bytes = is_tab ? TAB_COLUMNS : hidden ? 1 : character.bytes;
    size_t columns = hidden ? bytes : (size_t)utf8proc_charwidth(character.code);
    columns += marked && columns == 0 && e->marked_columns == 0; // an accent alone is marked too
    memcpy(e->text + e->bytes, is_tab ? "    " : hidden ? "?" : text, bytes);
    memset(e->marks + e->columns, marked ? '^' : ' ', columns);
    e->bytes += bytes;
    e->columns += columns;
    e->marked_columns = marked ? e->columns : e->marked_columns;
}

// Where the excerpt starts.
static const char *window_start(const char *line, const char *at) {
    for (int bytes = 0; at > line && bytes < MOST_BYTES_BEFORE;)
        bytes += *--at == '\t' ? TAB_COLUMNS : 1;
    return line + utf8_start(line, (size_t)(at - line));
}

static excerpt excerpt_of(const char *line, const char *at, int length) {
    excerpt e = {0};
    for (const char *c = window_start(line, at); *c && *c != '\n' && e.bytes < MOST_BYTES;) {
        utf8_character character = utf8_first(c);
        add_character(&e, c, character, c == at || (c > at && c < at + length));
        c += character.bytes;
    }
    if (e.marked_columns == 0) {
        e.marks[e.columns] = '^';
        e.marked_columns = e.columns + 1;
    }
    return e;
}

ergo_code source_fail(ergo_error *error, ergo_code code, source_place place, const char *cause) {
    if (!error)
        return code;
    const char *at = place.file->text + place.offset, *line = at;
    while (line > place.file->text && line[-1] != '\n')
        line--;
    int column = 1;
    for (const char *c = line; c < at; c += *c & 0x80 ? utf8_first(c).bytes : 1)
        column++;
    fail(error, code, "%s:%d:%d: %s", place.file->name, place.line, column, cause);
    error->line = place.line;

    excerpt e = excerpt_of(line, at, place.length);
    fail_excerpt shown = {.column = column};
    memcpy(shown.text, e.text, e.bytes);
    shown.text[e.bytes] = '\n';
    memcpy(shown.text + e.bytes + 1, e.marks, e.marked_columns);
    fail_add_excerpt(error, &shown);
    return code;
}
