// A book, compiled: .spell files in a host's vocabulary (ergo/books.h). It needs no GL.
//
// All its routines are one program, whose threads they are. Each statement that reaches the host is
// an *order*: a row of values that are known at load, with *gaps* that the numbers which the script
// gives just before it fill in. Each pattern is a program of its own.
#pragma once

#include "language/compiler/compile.h"
#include "language/effects/effect_file.h"
#include "language/storage.h"

#include <ergo/books.h>

enum {
    BOOK_MAX_ROUTINES = 4096,
    BOOK_MAX_EVENTS = 16,
    ORDER_MAX_NUMBERS = 128,
};

typedef enum {
    PARTS_TEXT,
    PARTS_PATH,
    PARTS_ROUTINE,
    PARTS_PATTERN,
    PARTS_EFFECT,
    PARTS_LIST,
    PART_KINDS,
} part_kind;

// What an option makes of one of the names that a script may give it.
typedef struct {
    int name;
    ergo_value value;
} book_choice;

// It takes a number, a point's two, or a routine's or a pattern's arguments, as its value has them.
typedef struct {
    int value;
    const book_choice *choices; // for a name, by their numbers; or NULL
    int choice_count;
} book_gap;

// A reading, or else a variable.
typedef struct {
    int reading; // from 1, or 0
    int variable;
    unsigned parts;    // that change, as bits
    unsigned is_point; // no padding, since an actor holds one
} book_target;

typedef struct {
    enum {
        ORDER_COMMAND,
        ORDER_OPENING, // the options of a declaration
        ORDER_ASSIGN,  // takes a number for each part
        ORDER_EASE,    // and then its term
    } kind;
    source_place where; // its file has only a name
    const ergo_command *command;
    const ergo_value *values; // one for each option, and then the block
    const book_gap *gaps;
    int gap_count;
    int block_option; // from 1: the one that is the same as the block
    book_target target;
    unsigned curve;
} book_order;

typedef struct {
    program compiled;
    const char *name;  // in messages
    const void *bytes; // of a file with effects of its own, as a bundle; or NULL
    size_t size;
} book_pattern;

typedef struct {
    void *items;
    int count, capacity;
} book_array;

struct ergo_book {
    tree_storage *storage;
    const ergo_command *commands;
    const ergo_reading *readings;
    source_file files[ERGO_MAX_BOOK_FILES]; // with only their names
    book_array parts[PART_KINDS];           // of ergo_part
    book_array orders, patterns, warnings;
    program routines; // its last thread gives the variables their first values
    effect_file effects;
    style_names styles;
    int style_count;
};

// Returns NULL after listing up to `capacity` faults, which is at least 1.
ergo_book *book_load(const ergo_book_desc *desc, ergo_error *errors, int capacity, int *count);
void book_free(ergo_book *book); // accepts NULL

static inline const ergo_part *book_parts(const ergo_book *book, part_kind kind) {
    return book->parts[kind].items;
}

static inline const book_order *book_orders(const ergo_book *book) {
    return book->orders.items;
}

// Of a colour or a style that is this number.
int book_index_of(ergo_kind kind, double number);
