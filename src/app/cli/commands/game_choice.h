// The game that a command line names, and the options that choose how it is played.
#pragma once

#include "cli/arguments.h"
#include "folders/folder.h"

enum {
    MOST_GAME_ERRORS = 100
};

typedef struct {
    const char *difficulty, *ship, *mode, *practice;
} game_choice;

// Rows for a table of options.
// clang-format off
#define GAME_CHOICE_OPTIONS(choice) \
    {"--difficulty", "NAME", "easy, normal (the default), hard or extreme, or a game's own", \
     .text = &(choice).difficulty}, \
    {"--ship", "NAME", "one of the game's ships (default: its first)", .text = &(choice).ship}, \
    {"--mode", "NAME", "one of the game's modes (default: its first)", .text = &(choice).mode}, \
    {"--practice", "STAGE:PHASE", "a boss's phase or a whole stage; or its name", .text = &(choice).practice}
// clang-format on

// Opens the folder, or else prints all its errors and returns NULL.
game_folder *game_open_telling(const folder_desc *desc);

// `word` is the name of a built-in game, a game's folder, or the name of one in the player's data
// folder, in that order. Each returns an exit status, after printing what is wrong.
int game_choice_open(const syntax *form, const char *word, game_folder **opened);
int game_choice_read(const syntax *form, const game_choice *choice, const plan *p,
                     game_setup *setup);

// Finds every fault that shows with no GPU, and prints them with the warnings.
bool game_check_telling(const game_folder *folder);
