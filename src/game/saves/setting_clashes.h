// A file can give one key or button to two actions, which a menu never does.
#pragma once

#include "saves/settings.h"

// Leaves each key to one action, and tells the listener of every other that loses it. `set_on` is
// the line of `path` that gave each setting its value, or 0.
void settings_settle_clashes(const store *s, const char *path, const int set_on[SETTINGS],
                             settings *loaded);
