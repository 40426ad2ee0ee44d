// A pattern compiled to the bytecode of shaders/shared/bytecode.h. It needs no GL.
#pragma once

#include "shared/bytecode.h"

#include <ergo/patterns.h>

struct tree;

enum {
    PROGRAM_MAX_ROWS = 1 << 18
};

typedef struct {
    uvec4 *rows;
    uint size;
    uint thread_count;
    uint cells; // the most that one of its scripts needs
    uint uses;  // USES_ bits of its bullets
    uint64_t styles_used;
} program;

// `compiled` starts as zeros, and `name` is used in messages only. On failure there is nothing to
// free.
ergo_code program_from_tree(program *compiled, const char *name, const struct tree *document,
                            ergo_error *error);
void program_free(program *compiled);
