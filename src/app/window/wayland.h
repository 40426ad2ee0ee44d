// What GLFW cannot tell of a window on Wayland: whether it is being shown, and on which monitor.
#pragma once

#include <GLFW/glfw3.h>

#include <stdbool.h>

typedef struct wayland wayland;

bool wayland_in_use(void);

// Returns NULL on any other window system. The calls below take only what is not NULL.
wayland *wayland_attach(GLFWwindow *window);
void wayland_detach(wayland *w);

// Swaps the buffers, whose interval must be 0: with any other, a swap waits for as long as the
// window is out of sight. With `vsync` this waits for the compositor instead, but not for long.
void wayland_swap(wayland *w, bool vsync);

bool wayland_is_hidden(const wayland *w);

// False at first, while the compositor may yet say where the window is.
bool wayland_is_placed(const wayland *w);

// The one under the middle of the window, or NULL.
GLFWmonitor *wayland_monitor(const wayland *w);
