// The engine's targets for speed, beside what a run measured.
#pragma once

#include "catalogue.h"

#include <cJSON.h>

#include <stdio.h>

// Whether some target needs this trial.
bool targets_need(const trial *t);

// Sets `targets` to those that the run measured.
void targets_add(cJSON *report);

// Prints those for the run's kind of renderer. Unless `all`, leaves out those that did not run.
void targets_print(FILE *out, const cJSON *report, bool all);
