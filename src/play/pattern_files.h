// The BulletML files that a match plays: its mode's own, and then a boss rush's.
#pragma once

#include "host/os.h"
#include "play/match.h"

typedef struct {
    int slot;                 // in the match's patterns
    char name[OS_PATH_BYTES]; // under assets/patterns; for a boss rush's, the same as `path`
    char path[2 * OS_PATH_BYTES];
} pattern_file;

int pattern_file_count(const game_setup *setup);
ergo_code pattern_file_find(const match_desc *desc, int index, pattern_file *file,
                            ergo_error *error);

// As a replay keeps it.
ergo_code pattern_file_checksum(const char *path, uint32_t *checksum, ergo_error *error);
