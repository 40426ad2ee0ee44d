// The keys that step, seek and slow time, which are the same in every tool.
#pragma once

#include "loop/input.h"

typedef struct {
    int steps; // ticks to go on, or back, and then hold still
    int ticks; // in all, with any seek
    int slowness;
} time_wish;

// `held_ticks` is theirs to keep. They repeat only once the tool has `caught_up`, or repeats would
// go on after the key is up. `slowness` is the present one: how many ticks each takes.
time_wish time_keys_read(int *held_ticks, const input *in, bool caught_up, int slowness);
