// The screen on which a game is worked on. It jumps to any stage or phase, seeks, and loads the
// game again whenever one of its files is saved, at the same moment of play.
#pragma once

#include "loop/screen.h"
#include "rules/state.h"

typedef struct {
    const char *path; // of the game's folder
    game_setup setup;
    int first_tick; // to seek to
    bool bot, no_overlay;
    bool unattended; // an error ends it, since nobody is there to mend one
} rehearsal_settings;

// A screen_opener for rehearsal_settings. A game with errors shows them, and waits for a save.
screen *rehearsal_open(const void *desc, app *shared, ergo_error *error);
