// Whether this program can play a replay as it was recorded. It needs no GL.
#pragma once

#include "play/match.h"
#include "store/replay.h"

typedef struct {
    const replay *replay;       // must outlast whatever is made from this
    const char *name;           // likewise; it stands for the file in messages
    const char *foreign_folder; // where a boss rush's files are now; default: where they were
    const char *assets;         // as in match_desc
} replay_source;

typedef struct {
    match_desc desc; // with no loader and no options
    char **paths;    // of a boss rush's files
} playable;

// If it cannot, the error says why in a sentence for the player. Call playable_free in any case.
ergo_code playable_check(playable *p, const replay_source *source, ergo_error *error);
void playable_free(playable *p);
