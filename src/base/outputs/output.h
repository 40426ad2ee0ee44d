// The files that a command is told to write. None may take the place of an input, of another
// output, or of a pattern or a replay, except that a replay may replace a replay.
#pragma once

#include "outputs/file_kind.h"

#include <ergo/error.h>

#include <stddef.h>

typedef struct {
    const char *option; // that names it, such as "--json"
    const char *path;   // NULL if it is not wanted; for a report, "-" is standard output
    file_kind kind;
} output;

// Call it before the work. It also refuses an output that could not be written. An input may be
// NULL, or a folder, which stands for the patterns under it.
ergo_code outputs_check(const output *outputs, int count, const char *const *inputs,
                        int input_count, ergo_error *error);

// Writes all of it or nothing, unless it goes to a pipe or a device. It too spares patterns and
// replays, since one may have come since the check.
ergo_code output_write(const char *path, file_kind kind, const void *bytes, size_t size,
                       ergo_error *error);
