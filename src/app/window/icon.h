// The window's icon. It is painted in code, so the program needs no file for it.
#pragma once

#include <GLFW/glfw3.h>

// The design of packaging/ergosphere.svg, for desktops that have not installed it, or the
// icon of a packed game.
void icon_set(GLFWwindow *window);
