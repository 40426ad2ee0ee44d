// The two real platforms. Each makes an OpenGL 4.5 context current, or returns NULL.
#pragma once

#include "cli/arguments.h"
#include "loop/platform.h"

// A size of 0 means one that suits the display.
platform *window_create(app *shared, frame_size size, ergo_error *error);

platform *offscreen_create(app *shared, frame_size size, ergo_error *error);

// The system's clock, for both.
double platform_seconds(platform *p);
void platform_sleep(platform *p, double seconds);
