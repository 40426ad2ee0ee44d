#pragma once

#include "folders/catalogue.h"

// A game's folder, or else a built-in game's name. Returns NULL on failure.
static inline game_folder *games_open(const char *name, ergo_error *error) {
    return folder_is_game(name) ? folder_open(&(folder_desc){.path = name}, error, 1, &(int){0})
                                : catalogue_open_game(NULL, name, error);
}
