#include "context/gl_window.h"
#include "loop/bindings.h"
#include "system/os.h"
#include "system/product.h"
#include "window/icon.h"
#include "window/joysticks.h"
#include "window/monitors.h"
#include "window/platforms.h"
#include "window/wayland.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    platform base;
    GLFWwindow *handle;
    wayland *wayland;        // NULL on other window systems
    int x, y, width, height; // to return to from full screen
    char title[256];
    bool vsync, full_screen, focused, was_focused, minimised, pointer_hidden;
    pad_memory pads;
    double wheel; // a touchpad scrolls in fractions of a notch
} window;

static window *window_of(GLFWwindow *handle) {
    return glfwGetWindowUserPointer(handle);
}

static void set_swap_interval(const window *w) {
    glfwSwapInterval(w->vsync && !w->wayland);
}

static void toggle_full_screen(window *w) {
    w->full_screen = !w->full_screen;
    GLFWmonitor *monitor = w->wayland ? wayland_monitor(w->wayland) : monitor_of(w->handle);
    if (!monitor)
        monitor = glfwGetPrimaryMonitor();
    const GLFWvidmode *video = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (!w->full_screen && glfwGetWindowMonitor(w->handle)) {
        glfwSetWindowMonitor(w->handle, NULL, w->x, w->y, w->width, w->height, GLFW_DONT_CARE);
    } else if (w->full_screen && video) {
        glfwGetWindowPos(w->handle, &w->x, &w->y);
        glfwGetWindowSize(w->handle, &w->width, &w->height);
        glfwSetWindowMonitor(w->handle, monitor, 0, 0, video->width, video->height,
                             video->refreshRate);
    }
    set_swap_interval(w); // some drivers forget it
}

static void report_key(GLFWwindow *handle, int key, int change) {
    platform *p = &window_of(handle)->base;
    bindings_report(&p->latch, p->app, key, change == GLFW_PRESS);
}

static void on_key(GLFWwindow *handle, int key, int scancode, int change, int modifiers) {
    (void)scancode;
    (void)modifiers;
    if (change != GLFW_REPEAT)
        report_key(handle, KEYS_OF_KEYBOARD + key, change);
}

static void on_pointer(GLFWwindow *handle, double x, double y) {
    platform *p = &window_of(handle)->base;
    int width = 0, height = 0;
    p->app->pad_in_use = false;
    glfwGetWindowSize(handle, &width, &height);
    p->latch.pointer =
        input_to_pixels((ergo_vec2){(float)x, (float)y}, (ergo_vec2){(float)width, (float)height},
                        (ergo_vec2){(float)p->width, (float)p->height});
}

static void on_button(GLFWwindow *handle, int button, int change, int modifiers) {
    (void)modifiers;
    report_key(handle, KEYS_OF_MOUSE + button, change);
}

static void on_wheel(GLFWwindow *handle, double sideways, double notches) {
    (void)sideways;
    window *w = window_of(handle);
    w->wheel += notches;
    if (fabs(w->wheel) < 1)
        return;
    bindings_report_wheel(&w->base.latch, w->wheel > 0 ? 1 : -1);
    w->wheel = 0;
}

static void on_drop(GLFWwindow *handle, int count, const char **paths) {
    if (count > 0)
        input_report_drop(&window_of(handle)->base.latch, paths[0]);
}

static void on_focus(GLFWwindow *handle, int focused) {
    window_of(handle)->focused = focused;
}

static void on_minimise(GLFWwindow *handle, int minimised) {
    window_of(handle)->minimised = minimised;
}

// A minimised window can have no pixels. The last real size stays, for the final screenshot.
static void on_resize(GLFWwindow *handle, int width, int height) {
    if (width < 1 || height < 1)
        return;
    window_of(handle)->base.width = width;
    window_of(handle)->base.height = height;
}

static void poll_pads(window *w) {
    platform *p = &w->base;
    pad_state pads[MAX_PADS];
    joysticks_read(pads, !p->unfocused);
    pads_report(&w->pads, pads, &p->latch, p->app);
    if (w->pointer_hidden != (p->app->pad_in_use || p->app->hides_pointer)) {
        w->pointer_hidden = !w->pointer_hidden;
        glfwSetInputMode(w->handle, GLFW_CURSOR,
                         w->pointer_hidden ? GLFW_CURSOR_HIDDEN : GLFW_CURSOR_NORMAL);
    }
}

static const char *layout_letter(int key) {
    return glfwGetKeyName(key - KEYS_OF_KEYBOARD, 0);
}

// Only the net change of focus counts: X11 can report a loss just before each gain.
static void poll_events(platform *p) {
    window *w = (window *)p;
    bool full_screen = settings_number(&p->app->settings, SETTING_FULL_SCREEN) != 0;
    if (w->full_screen != full_screen && (!w->wayland || wayland_is_placed(w->wayland)))
        toggle_full_screen(w);
    glfwPollEvents();
    p->latch.pending.interrupted |= w->was_focused && !w->focused;
    p->unfocused = !w->focused && (w->was_focused || p->unfocused);
    w->was_focused = w->focused;
    if (w->focused) // on Wayland, GLFW crashes if asked before there is a keyboard
        p->app->layout = layout_letter;
    p->hidden = w->minimised || (w->wayland && wayland_is_hidden(w->wayland));
    p->closed = glfwWindowShouldClose(w->handle) || os_asked_to_end();
    poll_pads(w);
}

static void present(platform *p, const char *title, bool vsync) {
    window *w = (window *)p;
    if (vsync != w->vsync) {
        w->vsync = vsync;
        set_swap_interval(w);
    }
    if (w->wayland)
        wayland_swap(w->wayland, vsync);
    else
        glfwSwapBuffers(w->handle);
    if (strcmp(title, w->title) != 0) {
        snprintf(w->title, sizeof w->title, "%s", title);
        glfwSetWindowTitle(w->handle, w->title);
    }
}

// Unloading Mesa shows as a leak that no suppression matches.
static void terminate(void) {
#ifndef ERGO_SANITIZE
    glfwTerminate();
#endif
}

static void destroy(platform *p) {
    window *w = (window *)p;
    p->app->layout = NULL;
    if (w->wayland)
        wayland_detach(w->wayland);
    glfwDestroyWindow(w->handle);
    terminate();
    free(p);
}

static const platform_kind kind = {platform_seconds, platform_sleep, poll_events, present, destroy};

static GLFWwindow *open_window(frame_size size, ergo_error *error) {
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE); // full screen keeps the desktop's video mode
    glfwWindowHintString(GLFW_X11_CLASS_NAME, product_running()->id);
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, product_running()->id);
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID,
                         product_running()->id); // the name of the .desktop file
#endif
    size = monitors_window_size(size);
    return gl_window_open(size.width, size.height, error);
}

static void attach(window *w, GLFWwindow *handle, app *shared) {
    w->handle = handle;
    w->wayland = wayland_attach(handle);
    w->base = (platform){.kind = &kind,
                         .app = shared,
                         .gl_loader = glfwGetProcAddress,
                         .refresh_hertz = monitors_refresh_hertz()};
    glfwGetFramebufferSize(handle, &w->base.width, &w->base.height);
    set_swap_interval(w);
    w->focused = w->was_focused = glfwGetWindowAttrib(handle, GLFW_FOCUSED);
    glfwSetWindowUserPointer(handle, w);
    glfwSetKeyCallback(handle, on_key);
    glfwSetCursorPosCallback(handle, on_pointer);
    glfwSetMouseButtonCallback(handle, on_button);
    glfwSetScrollCallback(handle, on_wheel);
    glfwSetDropCallback(handle, on_drop);
    glfwSetWindowFocusCallback(handle, on_focus);
    glfwSetWindowIconifyCallback(handle, on_minimise);
    glfwSetFramebufferSizeCallback(handle, on_resize);
    double x = 0, y = 0;
    glfwGetCursorPos(handle, &x, &y);
    on_pointer(handle, x, y);
    icon_set(handle);
    joysticks_start(shared->store);
    shared->layout = w->wayland ? NULL : layout_letter;
}

platform *window_create(app *shared, frame_size size, ergo_error *error) {
    if (!gl_window_start(error))
        return NULL;
    // A size that was asked for outranks the setting, for this run only.
    if (size.width > 0) {
        shared->settings.values[SETTING_FULL_SCREEN].number = 0;
        shared->settings.saved[SETTING_FULL_SCREEN].number = 0;
    }
    window *w = allocate(sizeof *w, error);
    GLFWwindow *handle = w ? open_window(size, error) : NULL;
    if (handle) {
        attach(w, handle, shared);
        os_catch_requests_to_end();
        return &w->base;
    }
    free(w);
    terminate();
    return NULL;
}
