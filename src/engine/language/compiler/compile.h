// A pattern compiled to the bytecode of shaders/shared/bytecode.h. It needs no GL.
#pragma once

#include "shared/bytecode.h"

#include <ergo/patterns.h>

struct tree;

enum {
    PROGRAM_MAX_ROWS = 1 << 18
};

// Something that the compiler has noticed about a loop.
typedef struct {
    enum {
        NOTE_NOT_WIDE,   // it fires and never waits, yet runs its turns one by one
        NOTE_NEVER_WAITS // nor ends
    } kind;
    int line;
    const char *cause; // why it is not wide
} program_note;

typedef struct {
    program_row *rows;
    int *lines; // of the source, for each row
    uint size;
    uint thread_count;
    uint cells; // the most that one of its scripts needs
    uint uses;  // USES_ bits of its scripts and its bullets
    uint64_t styles_used;
    program_note *notes;
    uint note_count;
} program;

// `compiled` starts as zeros, and `name` is used in messages only. On failure there is nothing to
// free.
ergo_code program_from_tree(program *compiled, const char *name, const struct tree *document,
                            ergo_error *error);
void program_free(program *compiled);
