// How a frame divides the particles between quads and splats.
#ifndef SHARED_STREAK_H
#define SHARED_STREAK_H

#include "shared/emit.h"

// A streak or a dot of BATCH_PLAIN within both of these, in pixels, is a splat. Every other
// particle is a quad, and quads are drawn in slot order.
#define SPLAT_MAX_WIDTH 8.0f
#define SPLAT_MAX_LENGTH 40.0f

// A thinner streak would flicker as it crossed pixels.
#define THINNEST_PIXELS 1.5f

// The splats of a full pool share this many pixels. With less than it covers, a splat shrinks and
// keeps its light.
#define SPLAT_FRAME_PIXELS (40u << 20)

#define QUAD_CORNERS 6u

// More than this would light nearly every square of the frame, and contend for their stamps.
#define STAMPING_PARTICLES 16384u

RECORD(streak_work) {
    uint vertices, instances, first_vertex, first_instance; // an indirect draw
    uint visited;                                           // slots
    uint wrapped; // a lit pixel's first word of `particle_splats` may be zero
    uint carried; // a second word may not be
    uint quads;
};

BUFFER(streak_plan, streak_work, ONE, particle_layer, WORK)

// A bit for each particle that gets a quad. Ahead of those, one block's worth of words adds up to
// the visited slots with nothing to draw, so that one atomic serves for both.
BUFFER(streak_marks, uvec4, HOLD_ROWS, streak_block, WORK)

#define UNSEEN_WORDS (GROUP_SIZE / 32u)

RECORD(quad_batch) {
    uint batch;
    uint with_plain; // 1 if it takes those of BATCH_PLAIN too
};

SOCKET(unbent, sampler2D) // a copy of the scene

#endif
