// The three games of 0.1.0, which are frozen. Its replays and scores name them by number, or by a
// word that now belongs to another game.
#pragma once

#include "files/embedded.h"
#include "folders/folder.h"

enum {
    CLASSIC_ARENA,
    CLASSIC_DANMAKU,
    CLASSIC_HORIZON,
    CLASSICS,
};

typedef struct {
    const char *name, *title;
    const char *first_name; // in 0.1.0
} classic_game;

extern const classic_game classic_games[CLASSICS];
extern const char *const classic_difficulties[DIFFICULTIES];

// Or CLASSICS.
int classic_named(const char *name);

// The copy that is built into the program of a file of that game, or NULL.
const embedded_file *classic_file(const char *game_name, const char *name);

// As folder_names would give them.
setup_names classic_names(int classic, int difficulty);
