// The picture on the page that follows a game: a graph of its score, its figures and its medals.
#pragma once

#include "ui/sign.h"

enum {
    RESULTS_HEIGHT = 424
};

// As menu_content's `picture`, for a journal.
void results_draw(const void *story, sign *s, float width, float age_ticks);
