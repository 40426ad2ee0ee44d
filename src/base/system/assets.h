// Files that ship with the programs are found from the program's own place, never from the working
// folder or a path fixed at build time, so a tree can be moved.
#pragma once

#include "system/os.h"

#include <ergo/error.h>

// Finds the folder that holds patterns/: assets/ beside the running program, as in a build tree,
// or else ../share/ergosphere.
ergo_code assets_find(char folder[OS_PATH_BYTES], ergo_error *error);
