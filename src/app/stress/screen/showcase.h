// The stress scene with a ship to fly, an overlay of counts and times, and keys to change it all.
#pragma once

#include "loop/screen.h"
#include "stress/stress.h"

typedef struct {
    scene_desc scene;
    stress_options stress;
    bool no_bloom, no_culling, no_overlay;
} showcase_settings;

// A screen_opener for showcase_settings.
screen *showcase_open(const void *desc, app *shared, ergo_error *error);
