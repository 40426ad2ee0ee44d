// A timeline in the Trace Event format, which Perfetto opens. Each contender of each trial is a
// process with a CPU track and a GPU track. Every function accepts a NULL trace.
#pragma once

#include "world/bench_door.h"

#include <cJSON.h>

typedef struct {
    cJSON *events;
    double start_seconds;     // of the run, on the clock of os_seconds
    double gpu_start_seconds; // a moment on that clock,
    uint64_t gpu_start_ns;    // and on the GPU's
    int process;
} trace;

// On the clock of os_seconds.
typedef struct {
    double start, submitted, done;
} sample_times;

void trace_begin(trace *t, const char *trial_name, const char *contender_name);

// Records its timed passes from now on.
void trace_follow(trace *t, gpu *g);

void trace_sample(trace *t, sample_times times);
