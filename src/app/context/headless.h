// An OpenGL 4.5 core context with no window, through EGL; on Windows, with a hidden one.
#pragma once

#include <ergo/world.h>

typedef struct headless headless;

// Prefers a GPU to a software renderer, and makes the context current. Returns NULL on failure.
headless *headless_create(bool debug, ergo_error *error);
void headless_destroy(headless *context);

ergo_gl_function headless_gl_loader(const char *name);
