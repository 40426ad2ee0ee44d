// What the reference pictures show.
#pragma once

#include "selftest/check.h"

enum {
    MOTIF_WIDTH = 240,
    MOTIF_HEIGHT = 136
};

typedef struct {
    // Fills a new world. `view` starts with no bloom, culling or grid.
    ergo_code (*arrange)(ergo_world *world, ergo_view *view);
    const char *passes; // those on which it depends, and no earlier picture does
} motif;

// The check of a motif.
ergo_code picture_check(checking *c, ergo_error *error);
