// The headline figures: a baseline's time over the engine's.
#pragma once

#include <cJSON.h>

#include <stdio.h>

// The baselines that a quick run needs on this scene, or 0 if it does not need the scene.
unsigned ratios_quick_baselines(const char *scene_name);

// Sets `ratios` from the trials of this population. Those not measured are null.
void ratios_add(cJSON *report, int bullets);

void ratios_print(FILE *out, const cJSON *report);
