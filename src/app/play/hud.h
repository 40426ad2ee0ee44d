// What is written over a game: its figures, the boss, banners and the ending. The
// figures stand beside the field where the window leaves room, and otherwise along its top.
#pragma once

#include "play/lesson.h"

typedef enum {
    CROSSHAIR_NONE,
    CROSSHAIR_AT_POINTER,
    CROSSHAIR_AHEAD, // of the ship, for a stick or keys
} crosshair_place;

typedef struct {
    int best_score; // of earlier games
    bool paused;    // a menu takes the place of the banners
    bool watching;  // a replay, which has no menu to tell of the ending
    crosshair_place crosshair;
    vec pointer;
    lesson_prompt lesson;
} hud_extras;

// Queues it for the next frame.
ergo_code hud_draw(const match *m, const ergo_view *view, const hud_extras *extras);
