// The pattern files that a match plays: its mode's own, and then a boss rush's.
#pragma once

#include "match/match.h"
#include "system/os.h"

typedef struct {
    int slot;                 // in the match's patterns
    char name[OS_PATH_BYTES]; // under assets/patterns; empty for a boss rush's
} pattern_place;

int pattern_file_count(const plan *p, const game_setup *setup);
pattern_place pattern_file_place(const plan *p, int index);

// Of one of a mode's own. `assets` is as in match_desc.
ergo_code pattern_file_path(const char *assets, const char *name, char path[OS_PATH_BYTES],
                            ergo_error *error);

// Adds the file to the set under that name.
ergo_code pattern_file_read(pattern_set *set, const char *name, const char *path,
                            ergo_error *error);
