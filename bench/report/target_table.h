// What the engine aims at. The bounds on what a feature costs are in the catalogue, and those
// against other engines in peer_tables.py.
#pragma once

#include "catalogue.h"

typedef enum {
    SPEED_UP, // the baseline's time over ours: the only one where more is better
    COST,     // ours over the baseline's
    TIME,
    JITTER,      // p99 over the median
    SPIKE,       // p99 over the typical time
    SUBMIT_TIME, // on the CPU
    SUBMIT_GAP,  // the larger over the smaller, of this trial's and the least crowded one's
    START_TIME,  // with the making of the GL context
    QUADS,       // of bullets. From here on, none depends on a time
    GAMEPLAY_PASSES,
    DECORATION_PASSES,
    FRAME_PASSES,
    BYTES,          // on the GPU, over the bullets
    MARGINAL_BYTES, // what it has more than the smaller world, over the bullets that it has more
} measure;

// Bounds that are none: the figure is only reported, or means nothing on that kind of renderer.
enum {
    REPORT = 0,
    NONE = -1
};

typedef struct {
    const char *trial; // NULL ends the table
    const char *what;
    measure measure;
    contender_kind baseline;
    double gpu, software; // bounds for an H100 or H200, and for llvmpipe
} target;

extern const target targets[];
