// The bot at play in one game, silently, for a card or behind a menu. Nothing of it is recorded.
#pragma once

#include "loop/app.h"

typedef struct {
    const game_folder *game; // NULL while it is not in use
    match *match;            // NULL after a fault
    ergo_error fault;
    int ticks; // since its game last started
    vec gaze;  // where a card that shows only part of the field looks
} preview;

// It cannot fail: a game that will not run has its `fault` in place of a picture.
void preview_open(preview *p, app *shared, const game_folder *played);
void preview_close(preview *p);

// Starts again when the bot's game is over, or the mode or the ship is not that of `chosen`.
void preview_tick(preview *p, const app *shared, const game_setup *chosen);

// `cropped` fills the view, where otherwise the whole field shows, clear of a menu on the left.
ergo_code preview_draw(const preview *p, ergo_view view, bool cropped, ergo_error *error);
