// How hard pressed the player is, for the music. It reads the game, and nothing reads it back.
#pragma once

#include "rules/state.h"

// Zeroed, all is calm.
typedef struct {
    float shots, grazes; // a second, lately
    float level;         // from 0 to 1; it rises in a second or two, and falls in ten
} danger;

// After each tick.
void danger_update(danger *d, const game *g);
