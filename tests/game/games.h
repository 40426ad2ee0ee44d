// The games that tests play, from the source tree.
#pragma once

#include "folders/classics.h"

// A built-in game, loaded once for the whole program. A fault fails the test.
const game_folder *test_game(const char *name);

static inline const game_folder *test_classic(int classic) {
    return test_game(classic_games[classic].name);
}
