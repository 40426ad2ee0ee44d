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

#define UNSEEN_WORDS 32u

RECORD(streak_work) {
    uint vertices, quads, first_vertex, first_instance; // an indirect draw
    dispatch_size blocks; // over `streak_blocks`; its items are the slots that the frame visited
    uint wrapped;         // a lit pixel's first word of `particle_splats` may be zero
    uint padding[3];
    uint unseen[UNSEEN_WORDS]; // they add up to the visited slots with nothing to draw
};

BUFFER(streak_plan, streak_work, ONE, particle_layer, WORK)
BUFFER(streak_quads, uint, STREAK_MAX_QUADS, particle_layer, WORK) // slots

// A bit for each large particle, and so two rows for each block.
#define MARK_ROWS_IN_BLOCK (GROUP_SIZE / 128u)

BUFFER(streak_marks, uvec4, MARK_ROWS_IN_BLOCK, particle_block, WORK)

RECORD(marked_block) {
    uint block;
    uint earlier_marks;
};

BUFFER(streak_blocks, marked_block, 1, particle_block, WORK)

// So many for the spray and then for the infall, at even steps through a life.
#define DISC_STAGES 9

RECORD(disc_stage) {
    float heat;   // from -1 to 1
    float purity; // how much of its grey is taken out
    float light, padding;
};

BUFFER(disc_stages, disc_stage, 2 * DISC_STAGES, particle_layer, WORK)

#endif
