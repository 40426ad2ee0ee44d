// The pattern files that a path names: itself, or every one under a folder, in order of name.
// A folder's .spell files with no `main` are only there to be imported, and are left out.
#pragma once

#include <ergo/error.h>

#include <stdbool.h>

typedef struct {
    char **paths;
    int count, capacity;
    char *folder;     // that they were found in, or NULL
    bool has_effects; // in place of patterns
    bool incomplete;  // memory ran out
} playlist;

// Fails if there is none. Free the list either way.
ergo_code playlist_read(playlist *list, const char *path, ergo_error *error);

// The same for files of effects, which the other leaves out. Returns whether there are any.
bool playlist_read_effects(playlist *list, const char *path);

void playlist_free(playlist *list);

// The index of the first file that compiles. With none, `error` has the first file's fault.
ergo_code playlist_first_good(const playlist *list, int *index, ergo_error *error);
