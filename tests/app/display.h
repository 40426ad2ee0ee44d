// A platform on a fake clock. Its display waits for the next refresh, unless its vsync is broken.
#pragma once

#include "loop/app.h"
#include "loop/loop.h"
#include "support/world.h"

#include <math.h>
#include <string.h>

typedef struct display display;

struct display {
    platform base;
    double seconds, slept_seconds, closing_seconds;
    double frame_cost_seconds, oversleep_seconds;
    bool broken_vsync;
    int frames, sleeps;
    void (*before_frame)(display *d); // may be NULL
};

static app shared;
static int frames_queued; // presented since the last wait for the GPU

static double display_seconds(platform *p) {
    return ((display *)p)->seconds;
}

static void display_sleep(platform *p, double seconds) {
    display *d = (display *)p;
    if (seconds <= 0)
        return;
    d->seconds += seconds + d->oversleep_seconds;
    d->slept_seconds += seconds;
    d->sleeps++;
}

static void display_poll(platform *p) {
    display *d = (display *)p;
    p->closed = d->seconds >= d->closing_seconds;
    if (d->before_frame)
        d->before_frame(d);
}

static void display_present(platform *p, const char *title, bool vsync) {
    (void)title;
    display *d = (display *)p;
    assert_int_equal(frames_queued++, 0);
    d->frames++;
    d->seconds += d->frame_cost_seconds;
    if (vsync && !d->broken_vsync)
        d->seconds = ceil(d->seconds * p->refresh_hertz) / p->refresh_hertz;
}

static void display_finish(void) {
    frames_queued = 0;
}

static ergo_gl_function display_gl_loader(const char *name) {
    return strcmp(name, "glFinish") == 0 ? display_finish : headless_gl_loader(name);
}

// It also gives `shared` the default settings.
static display display_at(double hertz, double closing_seconds) {
    static const platform_kind kind = {display_seconds, display_sleep, display_poll,
                                       display_present, NULL};
    app_start_bare(&shared);
    frames_queued = 0;
    return (display){
        .base = {&kind, &shared, display_gl_loader, .refresh_hertz = hertz},
        .closing_seconds = closing_seconds,
        .frame_cost_seconds = 0.001,
    };
}

static void display_run(display *d, screen *s, int ticks) {
    ergo_error error;
    s->app = &shared;
    if (loop_run(&d->base, s, ticks, &error) != ERGO_OK)
        fail_msg("%s", error.message);
}
