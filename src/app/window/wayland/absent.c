// For a GLFW that cannot choose Wayland. Nothing is ever attached, so the rest is never called.
#include "window/wayland.h"

#include <stddef.h>

bool wayland_in_use(void) {
    return false;
}

wayland *wayland_attach(GLFWwindow *window) {
    (void)window;
    return NULL;
}

void wayland_detach(wayland *w) {
    (void)w;
}

void wayland_swap(wayland *w, bool vsync) {
    (void)w, (void)vsync;
}

bool wayland_is_hidden(const wayland *w) {
    (void)w;
    return false;
}

bool wayland_is_placed(const wayland *w) {
    (void)w;
    return true;
}

GLFWmonitor *wayland_monitor(const wayland *w) {
    (void)w;
    return NULL;
}
