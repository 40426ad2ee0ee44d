// The pattern files that a game plays, in memory. They are read once, as it starts, so its replay
// can hold the very bytes that were played though the files have changed since.
#pragma once

#include <ergo/error.h>

#include <stddef.h>
#include <stdint.h>

enum {
    PATTERN_SET_BYTES = 32 << 20 // of all its files together
};

typedef struct {
    char *name;  // under assets/patterns, or a boss rush's file's own
    char *bytes; // NULL where only the checksum is known
    size_t size;
    uint32_t checksum; // CRC-32
} pattern_source;

typedef struct {
    pattern_source *files; // the game's own, and then a boss rush's
    int count;
    size_t size; // in all
} pattern_set;

// Both copy what they are given. A set starts zeroed, and needs freeing even after a failure.
ergo_code pattern_set_add(pattern_set *set, const char *name, const void *bytes, size_t size,
                          ergo_error *error);
ergo_code pattern_set_add_checksum(pattern_set *set, const char *name, uint32_t checksum,
                                   ergo_error *error);

void pattern_set_free(pattern_set *set);
