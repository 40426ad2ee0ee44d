// What the command line asks of a run.
#pragma once

#include "cli/arguments.h"

typedef struct {
    bool quick;          // only the headline ratios, from few samples
    bool targets;        // only the scenes that have a target
    bool published;      // only the scenes that the docs compare, in one of several short runs
    bool costs;          // only the scenes that time a feature against a simpler scene
    const char *filter;  // parts of names, between commas
    int bullets;         // 0: each scene's own populations
    int particles;       // negative: as many as bullets
    frame_size size;     // 0 wide: each scene's own
    const char *pattern; // played in place of the built-in ones
    const char *replay;  // timed in place of the scenes
    double seconds;      // of timing for each contender
    const char *screenshots;
} settings;
