// A pattern compiled to the bytecode of shaders/shared/bytecode.h. It needs no GL.
#pragma once

#include "shared/bytecode.h"

#include <ergo/patterns.h>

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

// `name` is used in messages only. On failure there is nothing to free.
ergo_code program_from_memory(program *compiled, const char *name, const void *bytes, size_t size,
                              ergo_error *error);
ergo_code program_from_file(program *compiled, const char *path, ergo_error *error);

// Compiles a file only to list its faults, up to `capacity`, which is at least 1.
int program_faults(const char *path, ergo_error *errors, int capacity);

// Likewise for the warnings of a file that has no faults.
int program_warnings(const char *path, ergo_error *warnings, int capacity);
void program_free(program *compiled);
