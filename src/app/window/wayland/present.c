#define _POSIX_C_SOURCE 200809L // NOLINT: the system's own switch for fileno

#include "window/wayland.h"

#include "system/os.h"

#define GLFW_EXPOSE_NATIVE_WAYLAND
#include <GLFW/glfw3native.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A compositor asks for the next frame only while it shows the window.
static const double longest_wait_seconds = 0.1, patience_seconds = 1;

struct wayland {
    GLFWwindow *window;
    struct wl_callback *next_frame; // NULL once the compositor has asked for it
    double first_swap_seconds, swap_seconds;

    // Only GLFW hears which monitors the window's surface enters. So one clear pixel lies behind
    // the window's middle, on a surface of our own.
    struct wl_compositor *compositor;
    struct wl_subcompositor *subcompositor;
    struct wl_shm *memory;
    struct wl_surface *marker;
    struct wl_subsurface *marker_place;
    struct wl_buffer *marker_pixel;
    const struct wl_output *output; // only to compare: it may be gone
};

static void on_global(void *context, struct wl_registry *registry, uint32_t name,
                      const char *interface, uint32_t version) {
    (void)version;
    wayland *w = context;
    if (strcmp(interface, wl_compositor_interface.name) == 0)
        w->compositor = wl_registry_bind(registry, name, &wl_compositor_interface, 1);
    else if (strcmp(interface, wl_subcompositor_interface.name) == 0)
        w->subcompositor = wl_registry_bind(registry, name, &wl_subcompositor_interface, 1);
    else if (strcmp(interface, wl_shm_interface.name) == 0)
        w->memory = wl_registry_bind(registry, name, &wl_shm_interface, 1);
}

static void on_global_gone(void *context, struct wl_registry *registry, uint32_t name) {
    (void)context, (void)registry, (void)name;
}

static GLFWmonitor *monitor_for(const struct wl_output *output) {
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++)
        if (glfwGetWaylandMonitor(monitors[i]) == output)
            return monitors[i];
    return NULL;
}

// It comes once for each library in the process that knows the monitor.
static void on_enter(void *context, struct wl_surface *surface, struct wl_output *output) {
    (void)surface;
    if (monitor_for(output))
        ((wayland *)context)->output = output;
}

static void on_leave(void *context, struct wl_surface *surface, struct wl_output *output) {
    (void)context, (void)surface, (void)output;
}

static void on_next_frame(void *context, struct wl_callback *callback, uint32_t milliseconds) {
    (void)milliseconds;
    wl_callback_destroy(callback);
    ((wayland *)context)->next_frame = NULL;
}

static const struct wl_registry_listener registry_listener = {on_global, on_global_gone};
static const struct wl_surface_listener marker_listener = {.enter = on_enter, .leave = on_leave};
static const struct wl_callback_listener frame_listener = {on_next_frame};

static struct wl_buffer *clear_pixel(struct wl_shm *memory) {
    const uint32_t pixel = 0;
    struct wl_buffer *buffer = NULL;
    FILE *file = tmpfile();
    if (file && fwrite(&pixel, sizeof pixel, 1, file) == 1 && fflush(file) == 0) {
        struct wl_shm_pool *pool = wl_shm_create_pool(memory, fileno(file), sizeof pixel);
        buffer = wl_shm_pool_create_buffer(pool, 0, 1, 1, sizeof pixel, WL_SHM_FORMAT_ARGB8888);
        wl_shm_pool_destroy(pool);
    }
    if (file)
        fclose(file);
    return buffer;
}

static void add_marker(wayland *w) {
    struct wl_registry *registry = wl_display_get_registry(glfwGetWaylandDisplay());
    wl_registry_add_listener(registry, &registry_listener, w);
    wl_display_roundtrip(glfwGetWaylandDisplay());
    wl_registry_destroy(registry);
    if (w->compositor && w->subcompositor && w->memory)
        w->marker_pixel = clear_pixel(w->memory);
    if (!w->marker_pixel)
        return;
    struct wl_surface *surface = glfwGetWaylandWindow(w->window);
    w->marker = wl_compositor_create_surface(w->compositor);
    wl_surface_add_listener(w->marker, &marker_listener, w);
    w->marker_place = wl_subcompositor_get_subsurface(w->subcompositor, w->marker, surface);
    wl_subsurface_place_below(w->marker_place, surface);
    wl_surface_attach(w->marker, w->marker_pixel, 0, 0);
    wl_surface_commit(w->marker);
}

bool wayland_in_use(void) {
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
}

wayland *wayland_attach(GLFWwindow *window) {
    wayland *w = wayland_in_use() ? calloc(1, sizeof *w) : NULL;
    if (w) {
        w->window = window;
        add_marker(w);
    }
    return w;
}

void wayland_detach(wayland *w) {
    if (w->next_frame)
        wl_callback_destroy(w->next_frame);
    if (w->marker) {
        wl_subsurface_destroy(w->marker_place);
        wl_surface_destroy(w->marker);
        wl_buffer_destroy(w->marker_pixel);
    }
    if (w->compositor)
        wl_compositor_destroy(w->compositor);
    if (w->subcompositor)
        wl_subcompositor_destroy(w->subcompositor);
    if (w->memory)
        wl_shm_destroy(w->memory);
    free(w);
}

// The swap commits the surface, and these requests with it. GLFW dispatches the answers.
void wayland_swap(wayland *w, bool vsync) {
    int width = 0, height = 0;
    glfwGetWindowSize(w->window, &width, &height);
    if (w->marker)
        wl_subsurface_set_position(w->marker_place, width / 2, height / 2);
    bool asking = !w->next_frame;
    if (asking) {
        w->next_frame = wl_surface_frame(glfwGetWaylandWindow(w->window));
        wl_callback_add_listener(w->next_frame, &frame_listener, w);
    }
    glfwSwapBuffers(w->window);
    if (asking)
        w->swap_seconds = os_seconds();
    if (w->first_swap_seconds == 0)
        w->first_swap_seconds = w->swap_seconds;
    while (vsync && w->next_frame) {
        double left = w->swap_seconds + longest_wait_seconds - os_seconds();
        if (left <= 0)
            break;
        glfwWaitEventsTimeout(left);
    }
}

bool wayland_is_hidden(const wayland *w) {
    return w->next_frame && os_seconds() > w->swap_seconds + patience_seconds;
}

bool wayland_is_placed(const wayland *w) {
    return w->output || w->swap_seconds > w->first_swap_seconds + patience_seconds;
}

GLFWmonitor *wayland_monitor(const wayland *w) {
    return monitor_for(w->output);
}
