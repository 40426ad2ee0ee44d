// The colour-blind palettes. Each is a matrix that mixes the channels of tone-mapped light, so it
// applies alike to everything drawn.
#pragma once

#include "shared/frame.h"

#include <ergo/draw.h>

// Anything unknown is the usual one, since only drawing checks a view.
void palette_apply(frame_constants *frame, ergo_palette palette);
