// Sets a run beside an earlier one.
#pragma once

#include <cJSON.h>

#include <stdio.h>

// Returns how many trials have become slower beyond the noise.
int compare_print(FILE *out, const cJSON *old, const cJSON *report);
