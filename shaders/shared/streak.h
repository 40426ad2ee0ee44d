// How a frame divides the particles between quads and splats.
#ifndef SHARED_STREAK_H
#define SHARED_STREAK_H

#include "shared/particle.h"

// A streak beyond either of these, in pixels, is large. The large ones in the lowest slots are
// quads, and all others are splats.
#define SPLAT_MAX_WIDTH 4.0f
#define SPLAT_MAX_LENGTH 40.0f
#define STREAK_MAX_QUADS 8192u

// A thinner streak would flicker as it crossed pixels.
#define THINNEST_PIXELS 1.5f

// The splats of a frame share this many pixels. With less than it covers, a splat shrinks and keeps
// its light.
#define SPLAT_FRAME_PIXELS (40u << 20)
#define SPLAT_MAX_PIXELS 256u

// Rows of `streak_plan`.
#define PLAN_DRAW 0u    // the quads, as an indirect draw
#define PLAN_BLOCKS 1u  // a dispatch over `streak_blocks`; w the slots that the frame visited
#define PLAN_WRAPPED 2u // x: a lit pixel's first word of `particle_splats` may be zero
#define PLAN_UNSEEN 3u  // words that add up to the visited slots with nothing to draw
#define UNSEEN_WORDS 32u
#define PLAN_ROWS (PLAN_UNSEEN + UNSEEN_WORDS / 4u)

// `streak_marks` has a bit for each large particle, and so two rows for each block.
#define MARK_ROWS_IN_BLOCK (GROUP_SIZE / 128u)

// `disc_stages` has this many rows for the spray and then for the infall, at even steps through a
// life. Floats: x heat, from -1 to 1; y how much of its grey is taken out; z its light.
#define DISC_STAGES 9

#endif
