// Times a trial's contenders.
//
// They take turns, a round at a time, so that a change in the machine's speed falls on all alike.
// Whole samples are timed first, with the pass timers off; the passes are timed afterwards.
#pragma once

#include "contender.h"
#include "report/trace.h"

#include "reports/samples.h"

typedef struct {
    const char *name;
    samples ms; // in each sample since it first ran
    double total_ms;
} pass_record;

typedef struct {
    contender *contender; // NULL if it is not in the trial
    samples whole_ms, cpu_ms;
    samples round_ms; // the mean of each round
    double spent_seconds;
    double timed_seconds, processor_seconds; // of the whole samples; the second is of all threads
    gpu_traffic traffic;                     // over the whole samples
    pass_record passes[ERGO_MAX_PASSES];
    int pass_count, pass_samples;
} record;

// The first sample. It counts only where a quick run cannot afford another: a baseline's frame that
// takes seconds, with its shaders already compiled.
ergo_code measure_warm_up(record *r, const settings *s, ergo_error *error);

ergo_code measure_wholes(record records[CONTENDERS], const settings *s, ergo_error *error);

// `timeline` may be NULL.
ergo_code measure_passes(record *r, const settings *s, trace *timeline, ergo_error *error);
