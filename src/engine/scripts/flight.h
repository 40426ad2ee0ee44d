// A rehearsed bullet's move in one tick, as the GPU's steering and moving passes make it.
#pragma once

#include "scripts/rehearsal.h"

ivec2 flight_moved(ivec2 position, ivec2 move);

// Returns whether it is still alive afterward.
bool flight_step(rehearsed_bullet *bullet, const rehearsal *r);
