// The library's only calls to the operating system.
#pragma once

#include <ergo/error.h>

#include <stddef.h>

typedef struct {
    char *bytes; // the caller frees them
    size_t size;
} file_contents;

// Refuses a file of more than `limit` bytes without reading the rest of it.
ergo_code file_read(const char *path, size_t limit, file_contents *contents, ergo_error *error);
