// The few GL calls that a host makes on the current context, of any version.
#pragma once

#include <ergo/world.h>

// Says that OpenGL 4.5 is needed, and what this context's driver offers instead.
ergo_code driver_refuse(ergo_gl_loader loader, ergo_error *error);

// Waits until everything sent to the GPU is done.
void driver_finish(ergo_gl_loader loader);
