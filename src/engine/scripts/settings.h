// The values of a pattern's named parameters for one emitter. One that the host has not set has its
// preset, which is worked out again whenever another changes, since it may depend on that.
#pragma once

#include "language/compiler/compile.h"

typedef struct {
    uvec2 values[ERGO_MAX_NAMED_PARAMETERS]; // reals
    uint given;                              // by the host, as bits
} setting_values;

// Or -1. `all` may be NULL, for a pattern that has none.
int settings_find(const program_settings *all, const char *name);

void settings_give(setting_values *own, int setting, double value);
void settings_complete(setting_values *own, const program_settings *all, uvec2 rank);
