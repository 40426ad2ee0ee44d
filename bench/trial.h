// Runs one trial, from making its contenders to its part of the report.
#pragma once

#include "catalogue.h"
#include "report/trace.h"

#include <cJSON.h>

// Fills `report`. What does not fit the driver or the build is skipped there, with the reason.
// A screenshot that cannot be saved does not stop it, and is noted in `unsaved`.
ergo_code trial_run(const trial *t, const settings *s, trace *timeline, cJSON *report,
                    ergo_error *unsaved, ergo_error *error);
