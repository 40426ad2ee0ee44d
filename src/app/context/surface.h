// An 8-bit framebuffer to draw into with no window, and to read back or save.
#pragma once

#include <ergo/world.h>

typedef struct surface surface;

// Returns NULL on failure.
surface *surface_create(ergo_gl_loader loader, int width, int height, ergo_error *error);
void surface_destroy(surface *s);

unsigned surface_framebuffer(const surface *s);

// Red, green and blue bytes for each pixel, top row first. They last until the next call.
const unsigned char *surface_pixels(surface *s);

// In the format that the name asks for.
ergo_code surface_save(surface *s, const char *path, ergo_error *error);

// The same for any pixels that are laid out like a surface's.
ergo_code surface_save_pixels(const unsigned char *pixels, int width, int height, const char *path,
                              ergo_error *error);
