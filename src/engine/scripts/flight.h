// A rehearsed bullet's move in one tick, as the GPU's steering and moving passes make it.
#pragma once

#include "scripts/rehearsal.h"

ivec2 flight_moved(ivec2 position, ivec2 move);

// The latest stamp of what a bullet hangs on.
anchor_record flight_anchor(const rehearsal *r, tie_hold hold);

// Works out its move. All bullets do so, oldest first, before any makes it.
void flight_plan(rehearsed_bullet *bullet, const rehearsal *r);

// Makes that move. Returns whether it is still alive afterward.
bool flight_step(rehearsed_bullet *bullet, const rehearsal *r);
