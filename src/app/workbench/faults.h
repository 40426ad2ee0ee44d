// How the workbench shows what is wrong with its file.
#pragma once

#include "workbench/source.h"

#include <cJSON.h>

// A panel, if there are any. `plays_on` says that an earlier version is still playing.
ergo_code faults_draw(const source *file, bool plays_on, float lift, ergo_world *world,
                      const ergo_view *view);

void faults_report(const source *file, cJSON *json);
