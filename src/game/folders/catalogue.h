// The games on offer: the built-in ones, the classics, and the folders in the player's own games
// folder, in that order. Listing reads no script. A game is loaded when it is first asked for, so
// neither a large folder nor a broken one holds up the title screen.
#pragma once

#include "folders/folder.h"

enum {
    CATALOGUE_GAMES = 128
};

typedef enum {
    SHELF_BUILT_IN,
    SHELF_CLASSIC,
    SHELF_USER,
} game_shelf;

typedef struct {
    char name[GAME_NAME_BYTES];
    game_shelf shelf;
    char *path;
    game_folder *folder; // once it has been loaded
    ergo_error fault;    // its first, once loading has failed
} catalogue_entry;

typedef struct {
    catalogue_entry *entries;
    int count;
    bool packed; // the program is one packed game, which is the only entry
} game_catalogue;

// `assets` is the folder that holds games/; default: the program's. `data_folder` is the player's,
// and may be NULL. Call catalogue_close in any case, once nothing plays its games.
ergo_code catalogue_open(game_catalogue *c, const char *assets, const char *data_folder,
                         ergo_error *error);
void catalogue_close(game_catalogue *c);

// The first game of that name, or -1.
int catalogue_index(const game_catalogue *c, const char *name);

// Loads the game unless that has been tried. Returns NULL if it is broken; `error` may be NULL.
const game_folder *catalogue_game(game_catalogue *c, int index, ergo_error *error);

// The game's title if it has been loaded, and otherwise its name.
const char *catalogue_title(const game_catalogue *c, int index);

// One built-in game or classic, for a caller that needs no list. Close it with folder_close.
game_folder *catalogue_open_game(const char *assets, const char *name, ergo_error *error);
