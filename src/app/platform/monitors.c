#include "platform/monitors.h"

#include <stddef.h>

enum {
    USUAL_HERTZ = 60
}; // a virtual display reports 0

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
    return glfwGetPrimaryMonitor();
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
