// The host owns an emitter's order, and the GPU its body.
//
// Each of its threads has a bullet slot, never alive, that shows the thread the body, and the
// script record of the same number.
#ifndef SHARED_EMITTER_H
#define SHARED_EMITTER_H

#include "shared/script.h"

#define EMITTER_THREADS 16u

#define EMITTER_STOPPED 0u
#define EMITTER_RUNNING 1u
#define EMITTER_PAUSED 2u

// In the high word of a thread's id. No bullet's id gets this far.
#define THREAD_ID 0x80000000u

RECORD(emitter_place) {
    ivec2 position;
    uint start, move; // in an order these rise to ask for another; a body has the last it obeyed
};

RECORD(real_pair) {
    uvec2 even, odd;
};

RECORD(emitter_order) {
    emitter_place place;

    uint mode;
    uint program; // the row of the pattern's table of threads
    uint thread_count;
    uint serial; // its id for $rand

    script_origin origin;
    real_pair parameters[5];
};

RECORD(emitter_body) {
    emitter_place place;
    bullet_course heading;
};

BUFFER(emitter_orders, emitter_order, 1, emitter, WORK)
BUFFER(emitter_bodies, emitter_body, 1, emitter, STATE)

// It starts still, facing down.
SHARED bullet_course emitter_first_course(void) {
    bullet_course heading = {TURN_QUARTER, 0, ivec2(0, 0)};
    return heading;
}

#endif
