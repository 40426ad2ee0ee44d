// Taking tokens, and saying what was expected.
#include "language/spell/syntax/parser.h"

#include "basics/count.h"

#include <stdio.h>

static const char *const reserved[] = {
    "and",    "attach", "break",  "const",    "continue", "detach", "ease", "else",  "every",
    "fire",   "follow", "for",    "if",       "in",       "loop",   "not",  "on",    "or",
    "repeat", "return", "signal", "together", "vanish",   "var",    "wait", "while",
};

bool syntax_reserves(const symbol *name) {
    for (int i = 0; i < COUNT_OF(reserved); i++)
        if (symbol_is(name, reserved[i]))
            return true;
    return false;
}

parser parser_start(reading *r, const source_file *file) {
    parser p = {.reading = r, .lexer = {r, file, .line = 1}, .now.place = {file, .line = 1}};
    p.next = lexer_next(&p.lexer);
    advance(&p);
    return p;
}

token advance(parser *p) {
    token taken = p->now;
    p->last = taken.kind == TOKEN_LINE_END ? p->last : taken.place;
    do {
        p->now = p->next;
        p->next = lexer_next(&p->lexer);
    } while (p->brackets > 0 && p->now.kind == TOKEN_LINE_END);
    return taken;
}

bool at_mark(const parser *p, token_kind kind) {
    return !p->lost && p->now.kind == kind;
}

bool at_word(const parser *p, const char *word) {
    return at_mark(p, TOKEN_NAME) && symbol_is(p->now.name, word);
}

bool accept_mark(parser *p, token_kind kind) {
    return at_mark(p, kind) && advance(p).kind == kind;
}

bool accept_word(parser *p, const char *word) {
    return at_word(p, word) && accept_mark(p, TOKEN_NAME);
}

bool is_assignment(token_kind kind) {
    return kind == TOKEN_ASSIGN || (kind >= TOKEN_ADD_TO && kind <= TOKEN_REMAINDER_BY);
}

void skip_line_end(parser *p) {
    accept_mark(p, TOKEN_LINE_END);
}

void give_up(parser *p, source_place place, const char *cause) {
    if (!p->lost)
        refuse(p->reading, place, "%s", cause);
    p->lost = true;
}

// What is missing from the end of a line is shown there, though the parser may have gone on.
void expected(parser *p, const char *what) {
    p->lost |= p->now.kind == TOKEN_BAD;
    if (p->lost)
        return;
    char cause[200];
    source_place place = p->now.place;
    bool at_end = p->now.kind == TOKEN_END || p->now.kind == TOKEN_LINE_END;
    if (at_end || (p->brackets > 0 && place.line > p->last.line)) {
        snprintf(cause, sizeof cause, "expected %s at the end of the line", what);
        place = (source_place){place.file, p->last.line, p->last.offset + p->last.length, 0};
    } else if (p->now.kind == TOKEN_NUMBER || p->now.kind == TOKEN_STRING) {
        snprintf(cause, sizeof cause, "expected %s, not a %s", what,
                 p->now.kind == TOKEN_NUMBER ? "number" : "text");
    } else {
        snprintf(cause, sizeof cause, "expected %s, not \"%.*s\"", what, place.length,
                 place.file->text + place.offset);
    }
    give_up(p, place, cause);
}

void expect_mark(parser *p, token_kind kind) {
    if (accept_mark(p, kind))
        return;
    char what[8];
    snprintf(what, sizeof what, "\"%s\"", token_spelling(kind));
    expected(p, what);
}

syntax *new_syntax(parser *p, syntax_kind kind, source_place place) {
    if (p->reading->syntax_count++ == SPELL_MAX_TERMS) {
        refuse(p->reading, place, "the pattern has more than %d terms", SPELL_MAX_TERMS);
        p->reading->stopped = true;
    }
    syntax *made = TAKE(p->reading, syntax);
    made->kind = kind;
    made->place = place;
    return made;
}

// Gives SYNTAX_BAD if no name comes next.
syntax *take_name(parser *p, syntax_kind kind, const char *what) {
    if (!at_mark(p, TOKEN_NAME)) {
        expected(p, what);
        return new_syntax(p, SYNTAX_BAD, p->now.place);
    }
    syntax *made = new_syntax(p, kind, p->now.place);
    made->name = advance(p).name;
    return made;
}

void append_syntax(syntax_tail *tail, syntax *item) {
    **tail = item;
    *tail = &item->next;
}
