// The game's vocabulary: what its scripts can declare, command and read. Each file of this folder
// is one chapter, a table of words with a function for each, and vocabulary.c lists the chapters.
//
// An option's tag says which field of a struct it fills, so a command's function starts from its
// defaults, calls `fill`, and has a struct to work with.
#pragma once

#include "rules/named.h"

#include <ergo/actors.h>

#include <stddef.h>

typedef enum {
    AS_NOTHING, // the function looks at the value itself
    AS_INT,     // a number without its fraction, or the index of a word, a colour or a style
    AS_FLOAT,
    AS_TURNS, // a float, from degrees
    AS_BOOL,
    AS_VEC,
    AS_NAMED,
    AS_TEXT, // a const char *, which belongs to the book
} field_type;

#define INTO(type, field, as) .tag = (uint32_t)(offsetof(type, field) << 4 | (as))

// Shorthands for the rows of a table of options. `type` is the struct that they fill.
#define WHOLE(name, type, field, low, high)                                                        \
    { name, ERGO_NUMBER, low, high, INTO(type, field, AS_INT) }
#define NUMBER(name, type, field, low, high)                                                       \
    { name, ERGO_NUMBER, low, high, INTO(type, field, AS_FLOAT) }
#define ANGLE(name, type, field)                                                                   \
    { name, ERGO_NUMBER, -1e6, 1e6, INTO(type, field, AS_TURNS) }
#define SWITCH(name, type, field)                                                                  \
    { name, ERGO_NUMBER, INTO(type, field, AS_BOOL) }
#define POINT(name, type, field)                                                                   \
    { name, ERGO_POINT, -8192, 8192, INTO(type, field, AS_VEC) }
#define COLOUR(name, type, field)                                                                  \
    { name, ERGO_COLOUR, INTO(type, field, AS_INT) }
#define STYLE(name, type, field)                                                                   \
    { name, ERGO_STYLE, INTO(type, field, AS_INT) }
#define TEXT(name, type, field)                                                                    \
    { name, ERGO_TEXT, INTO(type, field, AS_TEXT) }
#define CHOICE(name, type, field, choices)                                                         \
    { name, ERGO_WORD, .words = (choices), INTO(type, field, AS_INT) }
#define OPTIONS(table) .options = (table), .option_count = (int)(sizeof(table) / sizeof *(table))

// Writes each option that the order has into its field, and leaves the others as they are.
void fill(void *into, const ergo_book *book, const ergo_order *order);

// The value of an option, or NULL if the order has none.
const ergo_value *given(const ergo_order *order, const char *option);

// The items of a list, or a single value as a list of one, or none for NULL.
const ergo_value *list_items(const ergo_book *book, const ergo_value *value, int *count);

// A text, or the name of another part; "" for nothing.
const char *text_of(const ergo_book *book, named text);

typedef struct {
    const ergo_command *commands;
    int command_count;
    const ergo_reading *readings;
    int reading_count;
} chapter;
