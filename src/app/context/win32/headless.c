// Windows has no EGL, and gives a context only to a window. This one is never shown.
#include "context/headless.h"

#include "context/gl_window.h"
#include "errors/passing.h"

#include <stdlib.h>

struct headless {
    GLFWwindow *window;
};

ergo_gl_function headless_gl_loader(const char *name) {
    return glfwGetProcAddress(name);
}

headless *headless_create(bool debug, ergo_error *error) {
    if (!gl_window_start(error))
        return NULL;
    headless *h = allocate(sizeof *h, error);
    if (!h)
        return NULL;
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_OPENGL_DEBUG_CONTEXT, debug);
    h->window = gl_window_open(1, 1, error);
    if (h->window)
        return h;
    free(h);
    return NULL;
}

// GLFW stays started, as the program may have other windows.
void headless_destroy(headless *context) {
    if (context)
        glfwDestroyWindow(context->window);
    free(context);
}
