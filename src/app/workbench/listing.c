#include "workbench/listing.h"

#include "files/file.h"
#include "system/os.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_BYTES = 4 << 20,
    HANGING_INDENT = 8,
    LONGEST_KEPT_WHOLE = LISTING_COLUMNS / 2,
};

static const char keywords[] = " and attach break by const continue detach ease else emit every "
                               "fire follow for if import in loop not on or over param repeat "
                               "return ripple signal style to together until vanish var wait "
                               "while ";
static const char declarers[] = " bullet effect function pattern ";

typedef struct {
    listed_kind kind;
    size_t bytes;
} piece;

typedef struct {
    listing *listing;
    int line, column;
    char before;   // the end of the last piece that is neither a comment nor a space
    bool declares; // that piece was a word such as `pattern`
} typist;

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static size_t word_bytes(const char *text) {
    size_t n = 0;
    while ((text[n] & 0x80) || text[n] == '_' || is_digit(text[n]) ||
           ((text[n] | ' ') >= 'a' && (text[n] | ' ') <= 'z'))
        n++;
    return n;
}

static bool is_among(const char *list, const char *word, size_t bytes) {
    char spaced[16];
    return bytes < sizeof spaced - 2 &&
           snprintf(spaced, sizeof spaced, " %.*s ", (int)bytes, word) > 0 && strstr(list, spaced);
}

// The dots of 0..9 belong to neither number.
static size_t number_bytes(const char *text) {
    size_t n = 1;
    while (is_digit(text[n]) || (text[n] == '.' && text[n + 1] != '.') || (text[n] | ' ') == 'e' ||
           ((text[n] == '-' || text[n] == '+') && (text[n - 1] | ' ') == 'e'))
        n++;
    return n;
}

static size_t string_bytes(const char *text) {
    size_t n = 1;
    while (text[n] && text[n] != '"' && text[n] != '\n')
        n += text[n] == '\\' && (text[n + 1] == '"' || text[n + 1] == '\\') ? 2 : 1;
    return n + (text[n] == '"');
}

static listed_kind kind_of_word(const typist *t, const char *word, size_t bytes) {
    if (word[bytes] == ':' && t->before != '?')
        return LISTED_OPTION;
    if (is_among(keywords, word, bytes) || is_among(declarers, word, bytes))
        return LISTED_KEYWORD;
    return word[bytes] == '(' || t->declares ? LISTED_CALL : LISTED_PLAIN;
}

static piece next_piece(const typist *t, const char *text) {
    if (text[0] == '/' && text[1] == '/')
        return (piece){LISTED_COMMENT, strcspn(text, "\n")};
    if (text[0] == '/' && text[1] == '*') {
        const char *end = strstr(text + 2, "*/");
        return (piece){LISTED_COMMENT, end ? (size_t)(end + 2 - text) : strlen(text)};
    }
    if (*text == '"')
        return (piece){LISTED_STRING, string_bytes(text)};
    if (is_digit(text[*text == '.']))
        return (piece){LISTED_NUMBER, number_bytes(text)};
    size_t bytes = word_bytes(text);
    if (bytes > 0)
        return (piece){kind_of_word(t, text, bytes), bytes};
    return (piece){LISTED_MARK, text[0] == '.' && text[1] == '.' ? 2 : 1};
}

static listing_row *start_row(const typist *t, int indent) {
    listing *l = t->listing;
    if (l->count == LISTING_ROWS)
        return NULL;
    listing_row *row = &l->rows[l->count++];
    *row = (listing_row){.line = t->line, .column = t->column, .indent = indent};
    memset(row->text, ' ', (size_t)indent);
    return row;
}

// Returns false when there are no more rows. A word that does not fit starts the next.
static bool type_character(typist *t, const char *text, listed_kind kind) {
    if (*text == '\n') {
        t->line++;
        t->column = 1;
        return text[1] && start_row(t, 0);
    }
    listing_row *row = &t->listing->rows[t->listing->count - 1];
    size_t used = strlen(row->text);
    utf8_character c = utf8_first(text);
    bool is_other = c.bytes > 1;
    size_t cells = is_other ? (size_t)utf8_cells(c.code) : 1;
    size_t ahead = used > 0 && row->text[used - 1] == ' ' ? strcspn(text, " \r\n") : 0;
    if (used + cells > LISTING_COLUMNS ||
        (ahead <= LONGEST_KEPT_WHOLE && used + ahead > LISTING_COLUMNS)) {
        used = HANGING_INDENT;
        row = start_row(t, HANGING_INDENT);
        if (!row)
            return false;
    }
    for (size_t cell = used; cell < used + cells; cell++) {
        row->text[cell] = (char)(*text & 0x80 ? '?' : *text < ' ' ? ' ' : *text);
        row->kinds[cell] = (uint8_t)kind;
        row->columns[cell] = t->column;
        if (is_other)
            memcpy(row->others[cell], cell == used ? text : " ", cell == used ? c.bytes : 1);
    }
    t->column++;
    return true;
}

void listing_fill(listing *l, const char *text) {
    typist t = {l, .line = 1, .column = 1};
    l->count = 0;
    start_row(&t, 0);
    for (text += utf8_match(text, SIZE_MAX, UTF8_BYTE_ORDER_MARK); *text;) {
        piece p = next_piece(&t, text);
        if (p.kind != LISTED_COMMENT && *text != ' ') {
            t.before = text[p.bytes - 1];
            t.declares = is_among(declarers, text, p.bytes);
        }
        for (const char *end = text + p.bytes; text < end; text += utf8_first(text).bytes)
            if (*text != '\r' && !type_character(&t, text, p.kind))
                return;
    }
}

void listing_read(listing *l, const char *path) {
    const char *ending = strrchr(path, '.');
    uint64_t size = 0;
    file_contents file;
    ergo_error error;
    l->count = 0;
    // A pipe has no size, and cannot be read a second time.
    if (!ending || strcmp(ending, ".spell") != 0 || !os_file_size(path, &size) ||
        file_read(path, MOST_BYTES, &file, &error) != ERGO_OK)
        return;
    char *text = calloc(file.size + 1, 1);
    if (text && !memchr(file.bytes, 0, file.size))
        listing_fill(l, memcpy(text, file.bytes, file.size));
    free(text);
    free(file.bytes);
}

int listing_row_of(const listing *l, int line, int column) {
    int found = -1;
    for (int i = 0; i < l->count && l->rows[i].line <= line; i++)
        if (l->rows[i].line == line && (found < 0 || l->rows[i].column <= column))
            found = i;
    return found;
}
