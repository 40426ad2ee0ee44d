// What went wrong while a pattern played, though it played on: one sentence for each kind.
#pragma once

#include <ergo/ergo.h>

typedef enum {
    TROUBLE_DROPPED,
    TROUBLE_OVERRUNS,
    TROUBLE_DIVISIONS,
    TROUBLES,
} trouble;

typedef struct {
    char text[200];
} trouble_text;

// Empty if there has been none since the world was reset.
trouble_text trouble_describe(const ergo_world *world, trouble which);

// Warns on standard error of each kind that is not yet a bit in `told`, and returns it with those.
unsigned trouble_warn(const ergo_world *world, const char *path, int tick, unsigned told);
