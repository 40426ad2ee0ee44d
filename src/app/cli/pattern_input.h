// A pattern that a command checks before it starts work, and reads again to play it.
#pragma once

#include "errors/passing.h"
#include "system/os.h"

#include <ergo/patterns.h>

// As ergo_pattern_check, but it refuses a pipe, which would be empty the second time.
static inline ergo_code pattern_input_check(const char *path, ergo_error *error) {
    uint64_t size = 0;
    if (!os_file_size(path, &size) && errno == ENOTSUP)
        return fail_in_file(error, ERGO_FILE, path, 0,
                            "a pipe or a device cannot be played; save the pattern as a file");
    return ergo_pattern_check(path, error);
}
