// A stage or a phase of any game on its hardest difficulty, with a ship that cannot die.
#pragma once

#include "game/match/legibility.h"

// Restarts, and plays with no effects. Returns the tick that had the most bullets.
int phase_play_unseen(match *m, int stage, int phase, int ticks);

// Plays to the busiest of those ticks, and measures it amid a death and a large explosion.
legibility phase_busiest_frame(match *m, int stage, int phase, int ticks);
