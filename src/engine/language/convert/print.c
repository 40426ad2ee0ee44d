// Lays statements out, and names each local as it comes into scope.
#include "language/convert/statements.h"

#include "language/text/text.h"

#include <stdio.h>
#include <string.h>

enum {
    INDENT = 4,
    WIDTH = 100,
    NAME_BYTES = 32,
    INDEX_LETTERS = 3,
};

typedef struct {
    workshop *w;
    buffer *out;
    const name_set *globals;
    local *scope;
    int depth;
    size_t line_start;
} printer;

static void print_block(printer *p, const statement *first);

const char **name_slot(const name_set *set, const char *name) {
    size_t place = 0;
    for (const char *at = name; *at; at++)
        place = place * 131 + (unsigned char)*at;
    while (set->slots[place &= set->size - 1] && strcmp(set->slots[place], name) != 0)
        place++;
    return &set->slots[place];
}

static bool is_taken(const printer *p, const char *name) {
    const local *other = p->scope;
    while (other && strcmp(other->name, name) != 0)
        other = other->outer;
    return other || *name_slot(p->globals, name);
}

// A tree has no more in scope, so this bounds the search.
static int count_in_scope(const printer *p) {
    int count = 0;
    for (const local *other = p->scope; other; other = other->outer)
        count++;
    p->w->is_full |= count > TREE_MAX_VARIABLES;
    return count;
}

static void declare(printer *p, local *named) {
    char *name = workshop_take(p->w, NAME_BYTES);
    if (!name || count_in_scope(p) > TREE_MAX_VARIABLES)
        return;
    for (int n = 0; n == 0 || is_taken(p, name); n++)
        if (!named->stem && n < INDEX_LETTERS)
            snprintf(name, NAME_BYTES, "%c", 'i' + n);
        else if (n == 0)
            snprintf(name, NAME_BYTES, "%s", named->stem);
        else
            snprintf(name, NAME_BYTES, "%s%d", named->stem ? named->stem : "i", n + 1);
    named->name = name;
    named->outer = p->scope;
    p->scope = named;
}

static void new_line(printer *p, int depth) {
    buffer_print(p->out, "%s", p->out->size ? "\n" : "");
    p->line_start = p->out->size;
    buffer_print(p->out, "%*s", depth * INDENT, "");
}

static void put(printer *p, const char *before, const formula *f) {
    buffer_print(p->out, "%s", before);
    if (f)
        print_formula(p->w, p->out, f);
}

static void print_comment(printer *p, const char *text) {
    for (const char *line = text_skip_blanks(text); *line;) {
        size_t length = strcspn(line, "\r\n"), kept = length;
        while (text_leading_blanks(line + kept - 1, 1))
            kept--;
        buffer_print(p->out, "// ");
        buffer_add(p->out, line, kept);
        line = text_skip_blanks(line + length);
        if (*line)
            new_line(p, p->depth);
    }
}

static void print_arguments(printer *p, const item *first) {
    for (const item *argument = first; argument; argument = argument->next)
        put(p, argument == first ? "(" : ", ", argument->value);
    put(p, first ? ")" : "", NULL);
}

static void print_option(printer *p, const char *name, const formula *value, bool *is_first) {
    if (!value)
        return;
    put(p, *is_first ? "" : ",", NULL);
    size_t start = p->out->size;
    buffer_print(p->out, "%s%s", *is_first ? "" : " ", name);
    put(p, ": ", value);
    if (!*is_first && p->out->size - p->line_start >= WIDTH - 1 && !p->out->failed) {
        p->out->size = start;
        new_line(p, p->depth + 1);
        buffer_print(p->out, "%s", name);
        put(p, ": ", value);
    }
    *is_first = false;
}

static void print_options(printer *p, const statement *s) {
    bool is_first = s->kind == SAY_OPTIONS;
    print_option(p, "angle", s->angle, &is_first);
    print_option(p, "speed", s->speed, &is_first);
    for (const item *option = s->options; option; option = option->next)
        print_option(p, option->name, option->value, &is_first);
}

// A block of one short, plain statement shares its line.
static void print_braces(printer *p, const statement *first, bool may_join) {
    size_t line_start = p->line_start, start = p->out->size;
    put(p, " {" + (start == line_start + (size_t)p->depth * INDENT), NULL);
    size_t opened = p->out->size, indent = 1 + (size_t)++p->depth * INDENT;
    print_block(p, first);
    p->depth--;
    bool is_single = first && !first->next && !first->body && first->kind != SAY_COMMENT &&
                     p->line_start == opened + 1;
    if (may_join && is_single && !p->out->failed &&
        p->out->size - indent + 3 - line_start <= WIDTH) {
        char *joint = p->out->bytes + opened;
        p->out->size -= indent - 1;
        memmove(joint, joint + indent - 1, p->out->size - opened);
        p->line_start = line_start;
        put(p, " ", NULL);
    } else if (first) {
        new_line(p, p->depth);
    }
    put(p, "}", NULL);
}

static void print_repeat(printer *p, const statement *s) {
    if (s->subject) {
        declare(p, s->subject->name);
        put(p, "for ", s->subject);
    }
    put(p, s->subject ? " in 0.." : "repeat ", s->value);
    print_braces(p, s->body, true);
}

static void print_if(printer *p, const statement *s) {
    put(p, "if ", s->value);
    print_braces(p, s->body, !s->otherwise);
    if (s->otherwise && s->otherwise->kind == SAY_IF && !s->otherwise->next) {
        put(p, " else ", NULL);
        print_if(p, s->otherwise);
    } else if (s->otherwise) {
        put(p, " else", NULL);
        print_braces(p, s->otherwise, false);
    }
}

static void print_heading(printer *p, const statement *s) {
    for (const item *argument = s->arguments; argument; argument = argument->next)
        declare(p, argument->value->name);
    put(p, s->word, s->subject);
    print_arguments(p, s->arguments);
    print_braces(p, s->body, s->body && s->body->kind == SAY_OPTIONS);
}

static void print_statement(printer *p, const statement *s) {
    local *scope = p->scope;
    switch (s->kind) {
    case SAY_COMMENT: print_comment(p, s->word); break;
    case SAY_WORD: put(p, s->word, s->value); break;
    case SAY_DECLARE:
        declare(p, s->subject->name);
        put(p, s->subject->name->is_assigned ? "var " : "const ", s->subject);
        put(p, " = ", s->value);
        return;
    case SAY_ASSIGN:
        put(p, "", s->subject);
        put(p, s->word, s->value);
        break;
    case SAY_EASE:
        put(p, "ease ", NULL);
        put(p, s->word, s->value);
        put(p, " over ", s->ticks);
        break;
    case SAY_CALL:
    case SAY_FIRE:
        buffer_print(p->out, "%s%s", s->kind == SAY_FIRE ? "fire " : "", s->word);
        put(p, s->kind == SAY_CALL && !s->arguments ? "()" : "", NULL);
        print_arguments(p, s->arguments);
        print_options(p, s);
        if (s->body)
            print_braces(p, s->body, true);
        break;
    case SAY_OPTIONS: print_options(p, s); break;
    case SAY_REPEAT: print_repeat(p, s); break;
    case SAY_IF: print_if(p, s); break;
    case SAY_BLOCK: print_heading(p, s); break;
    }
    p->scope = scope;
}

static void print_block(printer *p, const statement *first) {
    local *scope = p->scope;
    for (const statement *s = first; s && !workshop_failed(p->w); s = s->next) {
        new_line(p, p->depth);
        print_statement(p, s);
        if (p->depth == 0 && s->kind != SAY_COMMENT && s->next)
            put(p, "\n", NULL);
    }
    p->scope = scope;
}

void print_statements(workshop *w, buffer *out, const name_set *globals, const statement *first) {
    print_block(&(printer){w, out, .globals = globals}, first);
    buffer_print(out, "\n");
}
