// The picture on the page that follows a game: a graph of its score, its figures and its medals.
#pragma once

#include "match/match.h"
#include "menus/menu.h"

enum {
    RESULTS_HEIGHT = 450
};

// As menu_content's `picture`, for a journal.
void results_draw(const void *story, sign *s, float width, float age_ticks);

// Brings what killed the ship, or else the ship, into the larger space that the page leaves.
vec results_pan(const menu *page, const match *played, const ergo_view *view);
