// The few GL calls that a host makes on the current context, of any version.
#pragma once

#include <ergo/world.h>

// Says that OpenGL 4.5 is needed, and what this context's driver offers instead.
ergo_code driver_refuse(ergo_gl_loader loader, ergo_error *error);

// Fills a rectangle of the bound framebuffer, measured from its bottom left, with no shader.
void driver_fill(ergo_gl_loader loader, int x, int y, int width, int height, ergo_rgba shown);

// Marks the work sent so far. Ask, which never waits, until the answer is no; that frees the fence.
void *driver_fence(ergo_gl_loader loader);
bool driver_is_before(ergo_gl_loader loader, void *fence);

// Waits until everything sent to the GPU is done. It may spin a core, so it is for measuring.
void driver_finish(ergo_gl_loader loader);
