// Whether this program can play a replay, and with which patterns. It needs no GL.
#pragma once

#include "match/match.h"
#include "replays/replay.h"

typedef struct {
    const replay *replay; // must outlast whatever is made from this
    const char *name;     // likewise; it stands for the file in messages

    // Only for a replay that names its patterns and does not hold them.
    const char *foreign_folder; // where a boss rush's files are now; default: where they were
    const char *assets;         // as in match_desc
} replay_source;

typedef struct {
    match_desc desc; // with no loader and no options
    game_folder *folder;
    pattern_set supplied; // for such a replay
    const char *changed;  // the name of one of those that is not as it was then, or NULL
} playable;

// If it cannot, the error says why in a sentence for the player. Call playable_free in any case.
// `p` must not move.
ergo_code playable_check(playable *p, const replay_source *source, ergo_error *error);
void playable_free(playable *p);
