#include "context/headless.h"
#include "context/surface.h"
#include "errors/passing.h"
#include "system/os.h"
#include "window/platforms.h"

#include <stdlib.h>

static const frame_size default_size = {1920, 1080};

typedef struct {
    platform base;
    headless *context;
    surface *surface;
} offscreen;

static void poll_signals(platform *p) {
    p->closed = os_asked_to_end();
}

static void present(platform *p, const char *title, bool vsync) {
    (void)p;
    (void)title;
    (void)vsync;
}

static void destroy(platform *p) {
    offscreen *o = (offscreen *)p;
    surface_destroy(o->surface);
    headless_destroy(o->context);
    free(o);
}

static const platform_kind kind = {platform_seconds, platform_sleep, poll_signals, present,
                                   destroy};

platform *offscreen_create(app *shared, frame_size size, ergo_error *error) {
    offscreen *o = allocate(sizeof *o, error);
    if (!o)
        return NULL;
    if (size.width == 0)
        size = default_size;
    o->context = headless_create(false, error);
    if (o->context)
        o->surface = surface_create(headless_gl_loader, size.width, size.height, error);
    if (!o->surface) {
        destroy(&o->base);
        return NULL;
    }
    o->base = (platform){.kind = &kind,
                         .app = shared,
                         .gl_loader = headless_gl_loader,
                         .framebuffer = surface_framebuffer(o->surface),
                         .width = size.width,
                         .height = size.height};
    return &o->base;
}
