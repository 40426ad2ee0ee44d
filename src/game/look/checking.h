// Finds what is wrong with a game's art, with no GL.
#pragma once

#include "folders/folder.h"

// Each damaged picture, and the first fault among its drawings and among its styles. Lists up to
// `capacity`, and returns how many it listed.
int look_list_errors(const game_folder *folder, ergo_error *errors, int capacity);
