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

// Reads `name` in `folder`, which is "" or ends in a separator. It refuses a pipe or a device, and
// whatever links lead to outside the folder. The message is the cause alone.
ergo_code file_read_inside(const char *folder, const char *name, size_t limit,
                           file_contents *contents, ergo_error *error);

// The whole path of what that would read, or of a folder. `whole` has room for PATH_BYTES.
ergo_code file_find_inside(const char *folder, const char *name, char *whole, ergo_error *error);

// How much of `path` names its folder, with the last separator.
size_t file_folder_length(const char *path);
