// A .spell file and those that it imports, as one run of bytes that needs no folder.
//
// After a mark, each file is its path, a zero, its size in decimal, a zero, and its bytes. The
// first has no path. Replays hold bundles, so this never changes.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *path; // from the first file's folder, with "/" and no "." or ".."
    const char *bytes;
    size_t size;
} bundle_entry;

bool bundle_is(const void *bytes, size_t size);

// Returns false if the bundle has no such path, or is damaged before it.
bool bundle_find(const void *bytes, size_t size, const char *path, bundle_entry *found);

// Returns the size, and writes it only if it fits.
size_t bundle_write(const bundle_entry *entries, int count, void *bytes, size_t capacity);
