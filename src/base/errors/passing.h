// The programs report failures in the library's form, with fail(), fail_in_file() and TRY().
#pragma once

#include "errors/fail.h"

#include <ergo/world.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// Passes on the result of a call on `world`, with its message if it failed.
static inline ergo_code from_world(const ergo_world *world, ergo_code code, ergo_error *error) {
    if (code != ERGO_OK && error)
        *error = *ergo_world_error(world);
    return code;
}

// The cause comes from errno.
static inline ergo_code fail_to_write(ergo_error *error, const char *path) {
    return fail_in_file(error, ERGO_FILE, path, 0, "cannot write: %s", strerror(errno));
}

// Zeroed memory, or NULL with `error` filled in.
static inline void *allocate(size_t size, ergo_error *error) {
    void *memory = calloc(1, size);
    if (!memory)
        fail(error, ERGO_NO_MEMORY, "out of memory");
    return memory;
}
