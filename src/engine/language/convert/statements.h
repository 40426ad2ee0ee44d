// A draft of .spell: statements that can still be merged and moved, and their printer.
#pragma once

#include "bytes/buffer.h"
#include "language/convert/formulas.h"

// An argument, or with a name an option.
typedef struct item {
    const char *name;
    const formula *value;
    struct item *next;
} item;

typedef enum {
    SAY_COMMENT, // word
    SAY_WORD,    // word, and perhaps value
    SAY_DECLARE, // subject, value
    SAY_ASSIGN,  // subject, word: the operator, value
    SAY_EASE,    // word: the quantity and its "to" or "+=", value, ticks
    SAY_CALL,    // word, arguments
    SAY_FIRE,    // word, arguments, angle, speed, options, and perhaps body
    SAY_OPTIONS, // angle, speed, options
    SAY_REPEAT,  // value, body, and perhaps subject: the index
    SAY_IF,      // value, body, otherwise
    SAY_BLOCK,   // word, body. A declaration has subject: its name, and arguments
} statement_kind;

typedef struct statement {
    statement_kind kind;
    const char *word;
    const formula *subject, *value, *ticks;
    const formula *angle, *speed; // NULL for the default
    item *arguments, *options;
    struct statement *body, *otherwise, *next;
} statement;

// The names that a local cannot take.
typedef struct {
    const char **slots;
    size_t size; // a power of two, and never half used
} name_set;

// Where the name is, or else where it would go.
const char **name_slot(const name_set *set, const char *name);

void print_number(buffer *out, double number);
void print_formula(workshop *w, buffer *out, const formula *f);
void print_statements(workshop *w, buffer *out, const name_set *globals, const statement *first);
