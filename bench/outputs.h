// The files that a run would write, checked before anything is timed.
#pragma once

#include "plan.h"

typedef struct {
    const char *json, *trace;   // written
    const char *compare, *load; // read
} report_files;

ergo_code outputs_check_run(const report_files *files, const settings *s, const plan *p,
                            ergo_error *error);
