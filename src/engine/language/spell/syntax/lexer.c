#include "language/spell/syntax/lexer.h"

#include "language/text/number.h"
#include "text/utf8.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    MOST_STRING_BYTES = 255,
    EXACT_DIGITS = 15, // that a double holds
};

static const char spellings[TOKEN_KINDS][3] = {
#define X(constant, spelling) [TOKEN_##constant] = {spelling},
    TOKEN_MARKS(X)
#undef X
};

const char *token_spelling(token_kind kind) {
    return spellings[kind][0] ? spellings[kind] : NULL;
}

static source_place place_of(const lexer *l, size_t length) {
    return (source_place){l->file, l->line, l->offset, (int)length};
}

static token taken(lexer *l, token_kind kind, size_t length) {
    token t = {.kind = kind, .place = place_of(l, length)};
    l->offset += (int)length;
    return t;
}

static token refused(lexer *l, size_t length, const char *cause) {
    refuse(l->reading, place_of(l, length), "%s", cause);
    return taken(l, TOKEN_BAD, length);
}

// Spaces that come with pasted text or another keyboard cannot be told from plain ones.
static size_t blank_bytes(const char *text) {
    if (!(*text & 0x80))
        return *text == ' ' || *text == '\t' || *text == '\f' || *text == '\v';
    utf8_character first = utf8_first(text);
    bool blank = first.code == UTF8_BYTE_ORDER_MARK || first.code == 0x200B ||
                 utf8proc_category(first.code) == UTF8PROC_CATEGORY_ZS;
    return blank ? first.bytes : 0;
}

static size_t comment_bytes(lexer *l, const char *text) {
    if (text[0] != '/' || (text[1] != '/' && text[1] != '*'))
        return 0;
    if (text[1] == '/')
        return strcspn(text, "\n");
    size_t length = 2;
    while (text[length] && (text[length] != '*' || text[length + 1] != '/'))
        length++;
    if (text[length])
        return length + 2;
    refuse(l->reading, place_of(l, 2), "this comment is never closed with */");
    l->reading->stopped = true;
    return length;
}

// Returns the first line break that it passes, if any.
static token skip_blanks(lexer *l) {
    token line_end = {TOKEN_END};
    for (;;) {
        const char *text = l->file->text + l->offset;
        size_t length = *text == '\n' ? 1 : blank_bytes(text);
        length = length ? length : comment_bytes(l, text);
        if (length == 0)
            return line_end;
        int breaks = text_line_breaks(text, length);
        if (breaks > 0 && line_end.kind == TOKEN_END)
            line_end = (token){.kind = TOKEN_LINE_END, .place = place_of(l, 0)};
        l->line += breaks;
        l->offset += (int)length;
    }
}

size_t lexer_letter_bytes(const char *text, bool is_first) {
    if (!(*text & 0x80))
        return text_is_letter(*text) || *text == '_' || (!is_first && text_is_digit(*text));
    utf8_character first = utf8_first(text);
    utf8proc_category_t category = utf8proc_category(first.code);
    utf8proc_category_t last = is_first ? UTF8PROC_CATEGORY_LO : UTF8PROC_CATEGORY_NL;
    return category >= UTF8PROC_CATEGORY_LU && category <= last ? first.bytes : 0;
}

static size_t letters_bytes(const char *text) {
    size_t length = 0;
    for (size_t bytes = 0; (bytes = lexer_letter_bytes(text + length, false)) > 0;)
        length += bytes;
    return length;
}

// Systems differ in whether they write an accent apart from its letter.
static symbol *composed(reading *r, symbol *name) {
    bool is_ascii = true;
    for (size_t i = 0; i < name->length; i++)
        is_ascii &= !(name->text[i] & 0x80);
    char *text = is_ascii ? NULL : (char *)utf8proc_NFC((const utf8proc_uint8_t *)name->text);
    name = text ? symbol_named(r, text) : name;
    free(text);
    return name;
}

static token read_name(lexer *l, const char *text) {
    size_t length = letters_bytes(text);
    if (length > SPELL_MAX_NAME_BYTES)
        return refused(l, length, "a name can have 63 bytes");
    token t = taken(l, TOKEN_NAME, length);
    t.name = composed(l->reading, symbol_of(l->reading, text, length));
    return t;
}

// The dot of 0..9 is no decimal point.
static size_t scan_number(const char *text, double *value) {
    size_t digits = 0;
    for (*value = 0; text_is_digit(text[digits]); digits++)
        *value = *value * 10 + (text[digits] - '0');
    bool has_more = text[digits] == '.' || text[digits] == 'e' || text[digits] == 'E';
    bool starts_range = text[digits] == '.' && text[digits + 1] == '.';
    if (has_more || digits > EXACT_DIGITS) {
        size_t length = (size_t)(number_scan(text, value) - text);
        return starts_range ? digits : length;
    }
    return digits;
}

static token read_number(lexer *l, const char *text) {
    double value = 0;
    size_t length = scan_number(text, &value);
    if (lexer_letter_bytes(text + length, true))
        return refused(l, length + letters_bytes(text + length),
                       "a name cannot start with a digit; to multiply, write *");
    if (value > DBL_MAX)
        return refused(l, length, "the number is too large");
    token t = taken(l, TOKEN_NUMBER, length);
    t.number = value;
    return t;
}

// A backslash stands before a quotation mark or another backslash, and is itself elsewhere.
static token read_string(lexer *l, const char *text) {
    char inside[MOST_STRING_BYTES];
    size_t used = 0, at = 1;
    for (; text[at] && text[at] != '"' && text[at] != '\n'; at++, used++) {
        at += text[at] == '\\' && (text[at + 1] == '"' || text[at + 1] == '\\');
        inside[used < sizeof inside ? used : 0] = text[at];
    }
    if (text[at] != '"')
        return refused(l, at, "this text has no closing \" on its line");
    if (used > sizeof inside)
        return refused(l, at + 1, "a text can have 255 bytes");
    for (size_t i = 0; i < used; i += utf8_first_of(inside + i, used - i).bytes)
        if (utf8_first_of(inside + i, used - i).code < ' ')
            return refused(l, at + 1, "a text must be UTF-8, with no control characters");
    token t = taken(l, TOKEN_STRING, at + 1);
    t.name = symbol_of(l->reading, inside, used);
    return t;
}

static token read_stranger(lexer *l, const char *text) {
    utf8_character first = utf8_first(text);
    if (l->strange_line == l->line)
        return taken(l, TOKEN_BAD, first.bytes);
    l->strange_line = l->line;
    if (first.code == UTF8_INVALID)
        return refused(l, 1, "this is not UTF-8; save the file as UTF-8");
    if (*text == '#')
        return refused(l, strcspn(text, "\n"), "a comment starts with //");
    if (*text == '$')
        return refused(l, 1 + letters_bytes(text + 1), "names have no $");
    if (*text > ' ' && *text <= '~')
        refuse(l->reading, place_of(l, 1), "%c has no meaning here", *text);
    else
        refuse(l->reading, place_of(l, first.bytes),
               "the character U+%04X has no meaning outside a comment", (unsigned)first.code);
    return taken(l, TOKEN_BAD, first.bytes);
}

token lexer_next(lexer *l) {
    token line_end = skip_blanks(l);
    const char *text = l->file->text + l->offset;
    if (line_end.kind != TOKEN_END)
        return line_end;
    if (!*text || l->reading->stopped)
        return taken(l, TOKEN_END, 0);
    if (lexer_letter_bytes(text, true))
        return read_name(l, text);
    if (text_is_digit(text[text[0] == '.']))
        return read_number(l, text);
    if (*text == '"')
        return read_string(l, text);
    for (token_kind kind = TOKEN_RANGE; kind < TOKEN_KINDS; kind++)
        if (text[0] == spellings[kind][0] && (!spellings[kind][1] || text[1] == spellings[kind][1]))
            return taken(l, kind, spellings[kind][1] ? 2 : 1);
    return read_stranger(l, text);
}
