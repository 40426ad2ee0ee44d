// The whole game as one screen: the title menu over its lobby, and whatever is started from there,
// with the menus that open over that.
#pragma once

#include "menus/menus.h"
#include "play/play.h"

typedef struct {
    const play_settings *play; // starts with this game, and not with the title
    bool no_lesson;            // never prompts for the controls
    ergo_error *unsaved;       // once it is closed: what could not be saved; may be NULL
} shell_settings;

// A screen_opener for shell_settings.
screen *shell_open(const void *desc, app *shared, ergo_error *error);

// The menus that have the player's attention. No page is open during play.
menus *shell_menus(screen *s);
