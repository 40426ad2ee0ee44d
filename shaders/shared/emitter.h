// The host owns an emitter's order, and the GPU its body, which has two rows:
//
//   PLACE   xy position; z the start and w the move that it last obeyed
//   COURSE  as a bullet's
//
// Each of its threads has a bullet slot, never alive, that shows the thread the body, and the
// script record of the same number.
#ifndef SHARED_EMITTER_H
#define SHARED_EMITTER_H

#include "shared/prelude.h"

#define EMITTER_THREADS 16u
#define BODY_PLACE 0u
#define BODY_COURSE 1u
#define BODY_ROWS 2u

#define EMITTER_STOPPED 0u
#define EMITTER_RUNNING 1u
#define EMITTER_PAUSED 2u

#define ORDER_PLACE 0u
#define ORDER_PLAY 1u
#define ORDER_VALUES 2u
#define ORDER_PARAMETERS 3u
#define ORDER_ROWS 8u

RECORD(emitter_order) {
    ivec2 position;
    uint start; // these rise to ask for another
    uint move;

    uint mode;
    uint program; // the row of the pattern's table of threads
    uint thread_count;
    uint serial; // its id for $rand

    uvec2 rank;
    uint look;
    uint unused;

    uvec2 parameters[10];
};

BUFFER(emitter_orders, uvec4, ORDER_ROWS, emitter, WORK)
BUFFER(emitter_bodies, uvec4, BODY_ROWS, emitter, STATE)

#endif
