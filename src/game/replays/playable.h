// Whether this program can play a replay: it opens the game from the scripts that the replay holds.
// It needs no GL.
#pragma once

#include "match/match.h"
#include "replays/replay.h"

typedef struct {
    const replay *replay; // must outlast whatever is made from this
    const char *name;     // likewise; it stands for the file in messages

    // Where the game's pictures and sounds are, if it is at hand. It plays the same without them.
    const char *game_path;     // default: the folder of the game of that name in the catalogue
    const game_folder *nearby; // comes before the catalogue, if it has that name; may be NULL
    const char *assets, *data_folder; // as catalogue_open takes them

    const char *foreign_folder; // where the files of a boss rush of format 1 are now
} replay_source;

typedef struct {
    match_desc desc; // with no loader and no options
    game_folder *folder;
    file_set supplied;   // for format 1, which names its patterns and does not hold them
    const char *changed; // the name of one of those that is not as it was then, or NULL
} playable;

// If it cannot, the error says why in a sentence for the player. Call playable_free in any case.
// `p` must not move.
ergo_code playable_check(playable *p, const replay_source *source, ergo_error *error);
void playable_free(playable *p);
