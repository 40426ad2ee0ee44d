#pragma once

#include <GLFW/glfw3.h>

// The monitor under the middle of a window, or else the primary one, or NULL.
GLFWmonitor *monitor_of(GLFWwindow *window);

// That of the fastest monitor, since a window can move to it at any time.
double monitors_refresh_hertz(void);
