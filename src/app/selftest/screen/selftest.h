// The self-test, run in the game's own window. It saves its report in the player's data folder.
#pragma once

#include "loop/screen.h"

typedef struct {
    const char *only; // as in selftest_desc
} selftest_settings;

screen *selftest_screen_open(const void *desc, app *shared, ergo_error *error);
