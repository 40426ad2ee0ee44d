// Plays one pattern on the GPU and in the C interpreter side by side.
#pragma once

#include "support/world.h"

enum {
    TWIN_CAPACITY = 1500
};

// A world for assert_twins, which lasts until the test ends.
ergo_world *twins_world(void);

// Fails unless, in every tick, the two have the same bullets, and so does the C interpreter with no
// loop wide. `name` chooses the language. Returns how many were fired.
uint64_t assert_twins(ergo_world *world, const char *name, const char *text, int ticks);
