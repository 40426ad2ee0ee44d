#include "window/monitors.h"

#include "window/wayland.h"

#include <math.h>

enum {
    USUAL_HERTZ = 60
}; // a virtual display reports 0

static const frame_size widest_shape = {16, 9};
static const double share_of_monitor = 2.0 / 3;
static const double fallback_unit = 80;

GLFWmonitor *monitor_of(GLFWwindow *window) {
    int x = 0, y = 0, width = 0, height = 0, count = 0;
    glfwGetWindowPos(window, &x, &y);
    glfwGetWindowSize(window, &width, &height);
    x += width / 2;
    y += height / 2;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        int left = 0, top = 0;
        glfwGetMonitorWorkarea(monitors[i], &left, &top, &width, &height);
        if (x >= left && x < left + width && y >= top && y < top + height)
            return monitors[i];
    }
    return NULL;
}

double monitors_refresh_hertz(void) {
    int count = 0;
    int hertz = USUAL_HERTZ;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        if (mode && mode->refreshRate > hertz)
            hertz = mode->refreshRate;
    }
    return hertz;
}

// Video modes are in pixels, and so are windows everywhere but on Wayland.
static double pixels_a_point(GLFWmonitor *monitor) {
    float scale = 1;
    if (monitor && wayland_in_use())
        glfwGetMonitorContentScale(monitor, &scale, NULL);
    return fmax((double)scale, 1);
}

// A window opens on the primary monitor, which is the first. On Wayland it may open on any.
static double suitable_unit(void) {
    int count = 0;
    double unit = HUGE_VAL;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count && (i == 0 || wayland_in_use()); i++) {
        const GLFWvidmode *video = glfwGetVideoMode(monitors[i]);
        if (video)
            unit = fmin(unit, fmin((double)video->width / widest_shape.width,
                                   (double)video->height / widest_shape.height) /
                                  pixels_a_point(monitors[i]));
    }
    return unit < HUGE_VAL ? share_of_monitor * unit : fallback_unit;
}

frame_size monitors_window_size(frame_size pixels) {
    if (pixels.width > 0) {
        double scale = pixels_a_point(glfwGetPrimaryMonitor());
        return (frame_size){(int)ceil(pixels.width / scale), (int)ceil(pixels.height / scale)};
    }
    double unit = suitable_unit();
    return (frame_size){(int)lround(unit * widest_shape.width),
                        (int)lround(unit * widest_shape.height)};
}
