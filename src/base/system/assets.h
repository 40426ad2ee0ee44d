#pragma once

#include "system/os.h"

#include <ergo/error.h>

// Finds the folder that holds patterns/: assets/ beside the running program, as in a build tree,
// or else ../share/ergosphere.
ergo_code assets_find(char folder[OS_PATH_BYTES], ergo_error *error);
