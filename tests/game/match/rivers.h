// Checks of Horizon's rivers that the quick tests and the long ones share.
#pragma once

#include "game/match/matches.h"
#include "rules/rivers/rivers.h"

enum {
    HORIZON_PHASES = 5, // of the classic
    PRELUDE_TICKS = 150,
};

// A practice match, played by the bot until the rivers have run for `ticks`. The boss cannot be
// beaten. Only the last seconds have particles, at a GPU's density, and only if it is `drawn`.
match *rivers_after(int phase, int difficulty, int ticks, bool drawn);

// 20,000 to 100,000 bullets cover at most a third of the field, and leave wide channels.
void rivers_check_bounds(match *m);

// Sets off explosions at the ship and among the bullets, and measures a full-size frame.
void rivers_check_contrast(match *m);
