// A volley is a run of turns of a wide loop (shared/machine/loops.h) that a script has handed over.
// Each of its bullets gets an invocation of its own.
#ifndef SHARED_VOLLEY_H
#define SHARED_VOLLEY_H

#include "shared/script.h"

// It also has at least as many bullets as its script's frame has cells.
#define VOLLEY_LEAST_BULLETS 8u
#define VOLLEY_TURN_SHIFT 8
#define VOLLEY_BODY_CELLS 7u // scripts/changes/volley_bodies.glsl

// As the weights of a tally.
RECORD(fire_counts) {
    uint bullets, scripts, lasers, volleys;
};

// All that changes over a turn of a wide loop.
RECORD(run_progress) {
    fire_counts fired;
    shot_sequence sequence;
};

RECORD(volley_record) {
    run_progress start; // in `volleys`, with what all scripts had fired in the tick
    run_progress gain;  // in a turn
    uint slot;          // of the body
    uint address;       // of a turn
    uint turns;
    uint cells_and_turn; // the frame's cells before the loop's own, and the first turn above them
};

// A volley's frame is in `scratch`, a cell in the first half of each row, from the slot of its
// first bullet on. The tally's weights end before any such slot.
BUFFER(volleys, volley_record, 1, volley, OPTIONAL)

SHARED uint volley_cell_count(volley_record handed) {
    return handed.cells_and_turn % THREAD_CELLS;
}

#endif
