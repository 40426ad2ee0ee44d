// The files that a run would write, checked before anything is timed.
#pragma once

#include "plan.h"

#include "system/os.h"

typedef struct {
    const char *json, *trace;   // written
    const char *compare, *load; // read
} report_files;

ergo_code outputs_check_run(const report_files *files, const settings *s, const plan *p,
                            ergo_error *error);

// Where --screenshots puts a contender's picture.
void outputs_picture_path(const char *folder, const trial *t, contender_kind kind,
                          char path[OS_PATH_BYTES]);
