// A pattern compiled to the bytecode of shaders/shared/bytecode.h. It needs no GL.
#pragma once

#include "descriptors/model.h"
#include "language/styles.h"
#include "shared/bytecode.h"

#include <ergo/patterns.h>

struct tree;
struct program_outfit;

enum {
    PROGRAM_MAX_ROWS = 1 << 18,
    PROGRAM_LINE_BITS = 23, // in a book's routines, the order of a row's file is above its line
};

typedef enum {
    NOTE_NOT_WIDE,   // it fires and never waits, yet runs its turns one by one
    NOTE_NEVER_WAITS // nor ends
} program_note_kind;

// Something that the compiler has noticed about a loop.
typedef struct {
    program_note_kind kind;
    int line;
    char *file;        // an import's name, or NULL for the pattern's own file
    const char *cause; // why it is not wide
} program_note;

// A pattern's named parameters, in one block. Each preset is a script in `rows` that leaves its
// value in the accumulator.
typedef struct {
    int count;
    struct {
        char name[ERGO_PARAMETER_NAME_BYTES];
        bool has_range;
        double low, high;
        uint address;
    } each[ERGO_MAX_NAMED_PARAMETERS];
    program_row rows[];
} program_settings;

typedef struct {
    int count;
    char names[ERGO_MAX_SIGNALS][ERGO_PARAMETER_NAME_BYTES];
} program_signals;

// What the bullets that a host hands to the pattern's emitter run.
typedef struct {
    uint address; // or 0 if the pattern takes none
    uint walling; // its WALLING_ bits
} adopted_script;

typedef struct {
    program_row *rows;
    int *lines; // of the source, for each row; for imported code, that of the import
    uint size;
    uint first_shot; // the row from which there are only shots
    uint thread_count;
    adopted_script adopted;
    uint cells; // the most that one of its scripts needs
    uint uses;  // USES_ bits of its scripts and its bullets
    style_set styles_used;
    uint changes; // that its scripts may make (shared/tie.h)
    scale_range scales;
    program_settings *settings; // or NULL
    size_t settings_bytes;
    program_signals *signals;       // or NULL
    struct program_outfit *outfits; // language/outfits.h
    int outfit_count;
    program_note *notes;
    uint note_count;
    uint work; // terms that the compiler has gone through
} program;

// `compiled` starts as zeros, and `name` is used in messages only. On failure there is nothing to
// free.
ergo_code program_from_tree(program *compiled, const char *name, const struct tree *document,
                            ergo_error *error);
void program_free(program *compiled);

// The signal's bit, or 0. `all` may be NULL.
uint program_signal(const program_signals *all, const char *name);
typedef struct {
    ergo_style style;
    ergo_colour colour;
} program_look;

// Compiles a tree only to learn the look that each bullet which is fired gets where the pattern
// gives none. `looks` is by the index of a node.
ergo_code program_find_looks(program_look looks[], const char *name, const struct tree *document,
                             ergo_error *error);
