// The bot at play behind the title menu, silently. Nothing of it is recorded.
#pragma once

#include "loop/screen.h"

typedef struct {
    int number; // each one shows the next game
} demo_settings;

// A screen_opener for demo_settings. It is `finished` once its game is over or has had its time,
// but plays on until it is closed.
screen *demo_open(const void *desc, app *shared, ergo_error *error);
