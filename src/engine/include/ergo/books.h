// Books: .spell files in the host's own words. The host lists the declarations, commands and
// readings that it knows, such as `enemy`, `spawn` and `health`. The library reads the files,
// checks them against that vocabulary and compiles them, with their patterns and effects.
// actors.h runs the scripts. No GL is needed until a world loads a pattern or an effect.
#pragma once

#include "fx.h"
#include "patterns.h"

ERGO_BEGIN

enum {
    ERGO_MAX_BOOK_FILES = 256,
    ERGO_MAX_BOOK_VARIABLES = 64, // numbers in the `var`s at the top of its files
    ERGO_MAX_OPTIONS = 48,        // of one command
};

typedef struct ergo_book ergo_book;

// These are bits, so that an option can take several.
typedef enum {
    ERGO_ABSENT = 0,
    ERGO_NUMBER = 1,
    ERGO_POINT = 2,
    ERGO_COLOUR = 4,    // `index` is an ergo_colour
    ERGO_STYLE = 8,     // `index` is an ergo_style
    ERGO_TEXT = 16,     // `index` is among the book's ERGO_TEXT parts, and so on for the next four
    ERGO_PATH = 32,     // a text that names a file of the host's
    ERGO_ROUTINE = 64,  // one of the host's declarations, or a command's block
    ERGO_PATTERN = 128, // a `pattern`, or a text that names a pattern's file
    ERGO_EFFECT = 256,
    ERGO_WORD = 512,  // `index` is its place in the option's `words`, from 0
    ERGO_LIST = 1024, // of constants of the option's other kinds. A single one is not put in a list
} ergo_kind;

typedef struct {
    ergo_kind kind;
    int index;
    double x, y;             // a number is `x`
    const double *arguments; // of a routine or a pattern; they last as long as the value
    int argument_count;      // at most ERGO_MAX_PARAMETERS
} ergo_value;

typedef struct {
    const char *name;
    unsigned kinds;
    // Unless both are 0, a constant outside is an error, and others are clamped. For a text, `high`
    // is the most bytes.
    double low, high;
    const char *words;        // that it takes, between spaces. Declared names come first
    const char *declarations; // the words of those that it takes, between spaces
    bool required;
    uint32_t tag; // the host's own
} ergo_option;

// A statement, or with `declares` a declaration. The lines of options at the start of a declaration
// are one call to the host, which comes first in its script even if there are none.
typedef struct {
    const char *word;
    const ergo_option *options;
    int option_count;
    int unnamed_count;  // the first so many options are written in order, without their names
    const char *within; // the declarations, and commands' blocks, that it may stand in; default all
    const char *until;  // a reading: after the call the script waits until that is true
    bool declares;
    bool takes_block; // which is a routine with a copy of each variable that it names
    const void *tag;  // the host's own
} ergo_command;

// A value of the host's that scripts read by name.
typedef struct {
    const char *name;
    ergo_kind kind; // a number, a point or a colour
    bool settable;  // scripts can assign to it, and ease it unless it is a colour
    const void *tag;
} ergo_reading;

// Gives a file's bytes, which must last until ergo_book_load returns. `path` starts at the book's
// folder, has / between its parts, and no `.` or `..`. An error's message is only its cause.
typedef ergo_code ergo_file_reader(void *context, const char *path, const void **bytes,
                                   size_t *size, ergo_error *error);

// The tables must outlast the book.
typedef struct {
    const char *path;   // of the first file, which imports the others
    const char *folder; // goes before paths in messages; may be NULL
    ergo_file_reader *read;
    void *context;

    // One that declares `style` lets a file's own styles have a block. Those are numbered from
    // ERGO_BUILT_IN_STYLES in the order of their routines, and the host creates them.
    const ergo_command *commands;
    int command_count;
    const ergo_reading *readings;
    int reading_count;
    const char *events; // for `on`, between spaces; at most 16
} ergo_book_desc;

// Returns NULL after listing up to `capacity` errors, at least 1, and counting them in `count`.
ergo_book *ergo_book_load(const ergo_book_desc *desc, ergo_error *errors, int capacity, int *count);
void ergo_book_destroy(ergo_book *book);

// A text, a path, a routine, a pattern, an effect or a list. Each declaration has at least one
// routine, in order of declaration, and one more for each other set of kinds that it is given.
typedef struct {
    const char *text; // itself, or its name; "" for a list, a block and an unnamed pattern
    const char *file; // where it is declared or first named, as messages give it
    int line;
    int command;             // of a routine: its declaration, or the command whose block it is
    int declaration;         // of a routine: the first routine of the same declaration
    uint32_t events;         // of a routine: a bit for each that it handles
    bool is_constant;        // of a routine: it never waits, reads, senses or draws a random number
    const ergo_value *items; // of a list; or the routines that a routine names, in order, also
    int item_count;          // through the tasks that it calls
} ergo_part;

int ergo_book_count(const ergo_book *book, ergo_kind kind);
const ergo_part *ergo_book_part(const ergo_book *book, ergo_kind kind, int index); // or NULL

// The name of a signal, from 0; NULL past the last. A book has up to ERGO_MAX_SIGNALS.
const char *ergo_book_signal(const ergo_book *book, int signal);

// Lists what is probably a slip, as ergo_pattern_list_warnings does.
int ergo_book_list_warnings(const ergo_book *book, ergo_error *warnings, int capacity);

// Each puts all the book's into a world, in order, and gives a handle for each. Load the effects,
// and create the book's styles, before the patterns.
ergo_code ergo_book_load_effects(ergo_world *world, const ergo_book *book, ergo_fx *handles);
ergo_code ergo_book_load_patterns(ergo_world *world, const ergo_book *book, ergo_pattern *patterns);

ERGO_END
