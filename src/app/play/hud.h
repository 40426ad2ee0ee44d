// What is written over a game: its figures, the boss, banners and the ending. The
// figures stand beside the field where the window leaves room, and otherwise along its top.
#pragma once

#include "match/match.h"

typedef struct {
    int best_score; // of earlier games
    bool paused;    // a menu takes the place of the banners
    bool watching;  // a replay, which has no menu to tell of the ending
} hud_extras;

// Queues it for the next frame.
ergo_code hud_draw(const match *m, const ergo_view *view, const hud_extras *extras);
