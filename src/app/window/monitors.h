// What the window needs to know of the monitors. It is asked of GLFW afresh, since they come and
// go.
#pragma once

#include "cli/arguments.h"

#include <GLFW/glfw3.h>

// The monitor under the middle of a window, or NULL.
GLFWmonitor *monitor_of(GLFWwindow *window);

// That of the fastest monitor, since a window can move to it at any time.
double monitors_refresh_hertz(void);

// What to ask GLFW for, to get a window of so many pixels. With 0, one that suits the display.
frame_size monitors_window_size(frame_size pixels);
