// `--phases`: a trial for each stage and each boss phase of one game.
#pragma once

#include "catalogue.h"

#include <cJSON.h>
#include <stdio.h>

// Fills `trials`, whose `game` is the caller's text. A size of 0 is the default.
ergo_code phases_list(const char *game_name, frame_size size, trial *trials, int capacity,
                      int *count, ergo_error *error);

// Compares the slowest with the median, if the report has such trials.
void phases_print(FILE *out, const cJSON *report);
