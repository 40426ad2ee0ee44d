// A game folder, loaded: its plan, and the way to its other files. It never changes once it is
// open, so menus, matches and replays share one.
#pragma once

#include "files/file.h"
#include "rules/game.h"
#include "system/os.h"

enum {
    CHOICE_NAME_BYTES = 40
};

typedef struct {
    plan *plan;
    char id[GAME_NAME_BYTES]; // under which its scores are kept; it suits a file's name
    char path[OS_PATH_BYTES];
} game_folder;

// Returns NULL after listing up to `capacity` errors, at least 1, and counting them in `count`.
game_folder *folder_open(const char *path, ergo_error *errors, int capacity, int *count);
void folder_close(game_folder *f);

// What a setup chooses, in words that still mean something when the game is not at hand.
typedef struct {
    char id[GAME_NAME_BYTES], name[GAME_NAME_BYTES], title[GAME_NAME_BYTES]; // of the game
    char mode[CHOICE_NAME_BYTES], ship[CHOICE_NAME_BYTES], difficulty[CHOICE_NAME_BYTES];
} setup_names;

// The setup's mode, ship and difficulty must be among the plan's.
setup_names folder_names(const game_folder *f, const game_setup *setup);
