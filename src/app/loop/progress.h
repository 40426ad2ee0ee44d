// A bar in the window while a world compiles its shaders, which keeps the window answering too.
#pragma once

#include "loop/platform.h"

typedef struct {
    platform *platform;
    bool may_stop;       // closing the window gives up the world
    double next_seconds; // when to draw again
} progress_bar;

progress_bar progress_start(platform *p, bool may_stop);

// As ergo_shader_cache_desc.progress, with a progress_bar.
bool progress_show(void *bar, float share);
