// The two real platforms. Each makes an OpenGL 4.5 context current, or returns NULL.
//
// A window has GLFW's input and the display's pace. An offscreen surface has neither, so the loop
// runs flat out on it. No screen can tell the two apart except through loop/platform.h.
#pragma once

#include "cli/arguments.h"
#include "loop/platform.h"

// A size of 0 means one that suits the display.
platform *window_create(app *shared, frame_size size, ergo_error *error);

platform *offscreen_create(app *shared, frame_size size, ergo_error *error);

// The system's clock, for both.
double platform_seconds(platform *p);
void platform_sleep(platform *p, double seconds);
