// Files in memory. A game's scripts are read once, as it is opened, so a replay can hold the very
// bytes that were played though the files have changed since.
#pragma once

#include <ergo/error.h>

#include <stddef.h>
#include <stdint.h>

enum {
    FILE_SET_BYTES = 32 << 20, // of all its files together
    FILE_SET_FILES = 2048,
};

typedef struct {
    char *name;
    char *bytes; // NULL where only the checksum is known
    size_t size;
    uint32_t checksum; // CRC-32
} kept_file;

typedef struct {
    kept_file *items;
    int count;
    size_t size; // in all
} file_set;

// Both copy what they are given. A set starts zeroed, and needs freeing even after a failure.
ergo_code file_set_add(file_set *set, const char *name, const void *bytes, size_t size,
                       ergo_error *error);
ergo_code file_set_add_checksum(file_set *set, const char *name, uint32_t checksum,
                                ergo_error *error);

// Or NULL. It lasts until a file is added, but its bytes last as long as the set.
const kept_file *file_set_find(const file_set *set, const char *name);

void file_set_free(file_set *set);
