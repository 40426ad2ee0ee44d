// Opens GLFW windows that have OpenGL 4.5. It is all inline, so that only its users link GLFW.
#pragma once

#include "context/driver.h"
#include "errors/passing.h"
#include "system/product.h"

#include <GLFW/glfw3.h>

#include <stdlib.h>

static inline const char *gl_window_complaint(void) {
    const char *text = NULL;
    glfwGetError(&text);
    return text ? text : "no reason given";
}

// Further hints may be set between this and gl_window_open.
static inline bool gl_window_start(ergo_error *error) {
#ifdef GLFW_PLATFORM_X11
    // GLFW 3.4 would try Wayland's default socket, which may be another session's.
    if (!getenv("WAYLAND_DISPLAY") && glfwPlatformSupported(GLFW_PLATFORM_X11))
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
    if (!glfwInit()) {
        fail(error, ERGO_UNSUPPORTED, "no display to open a window on (%s); --headless needs none",
             gl_window_complaint());
        return false;
    }
    glfwDefaultWindowHints();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    return true;
}

// Opens a hidden window of any GL version, only to name the driver.
static inline void gl_window_explain_refusal(ergo_error *error) {
    fail(error, ERGO_UNSUPPORTED,
         "cannot open a window with OpenGL 4.5 (%s); install your GPU's driver",
         gl_window_complaint());
    glfwDefaultWindowHints();
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    GLFWwindow *probe = glfwCreateWindow(1, 1, "", NULL, NULL);
    if (!probe)
        return;
    glfwMakeContextCurrent(probe);
    driver_refuse(glfwGetProcAddress, error);
    glfwDestroyWindow(probe);
}

// Makes its context current. Returns NULL on failure.
static inline GLFWwindow *gl_window_open(int width, int height, ergo_error *error) {
    GLFWwindow *window = glfwCreateWindow(width, height, product_running()->title, NULL, NULL);
    if (window)
        glfwMakeContextCurrent(window);
    else
        gl_window_explain_refusal(error);
    return window;
}
