// Runs the stress scene at one population after another, to find the largest whose p99 frame is
// under 16.7 ms without vsync. It logs each trial, and ends showing the answer.
#pragma once

#include "stress/screen/showcase.h"

#include <stdio.h>

typedef struct {
    showcase_settings showcase; // its counts, not both 0, give only their proportion
    FILE *answer;               // where to print it
} limit_settings;

// A screen_opener for limit_settings.
screen *limit_open(const void *desc, app *shared, ergo_error *error);
