// A platform on a fake clock, with a GPU that takes time. Its swap waits for the next refresh,
// unless its vsync is broken or it is lazy.
#pragma once

#include "loop/app.h"
#include "loop/loop.h"
#include "support/world.h"

#include <glad/gl.h>

#include <math.h>
#include <string.h>

typedef struct display display;

struct display {
    platform base;
    double seconds, slept_seconds, closing_seconds;
    double frame_cost_seconds, oversleep_seconds;
    bool broken_vsync;
    bool lazy;          // as in Mesa, a swap only queues the frame, and drawing waits for a buffer
    double gpu_seconds; // when the GPU will have done its work
    double shown_seconds[2]; // when the last frame and the one before reach a lazy display
    int frames, sleeps, fence_questions;
    void (*before_frame)(display *d); // may be NULL
};

static app shared;
static display *running;
static int frames_queued; // presented since the last fence was reached
static int fences;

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
    if (!vsync || d->broken_vsync)
        return;
    double refresh = ceil(fmax(d->seconds, d->gpu_seconds) * p->refresh_hertz) / p->refresh_hertz;
    d->shown_seconds[1] = d->shown_seconds[0];
    d->shown_seconds[0] = fmax(refresh, d->shown_seconds[1] + 1 / p->refresh_hertz);
    if (!d->lazy)
        d->seconds = refresh;
}

// Of a lazy display's three buffers, one is free when only the last frame is still queued.
static void display_take_buffer(void) {
    if (running->lazy)
        running->seconds = fmax(running->seconds, running->shown_seconds[1]);
}

static void display_clear(GLenum buffer, GLint index, const GLfloat *colour) {
    (void)buffer, (void)index, (void)colour;
    display_take_buffer();
}

static GLsync display_fence(GLenum condition, GLbitfield flags) {
    (void)condition, (void)flags;
    fences++;
    return (GLsync)running;
}

static void display_delete_fence(GLsync fence) {
    (void)fence;
    fences--;
}

// A timeout, like glFinish, would spin a core on some drivers.
static GLenum display_ask_fence(GLsync fence, GLbitfield flags, GLuint64 timeout) {
    (void)fence;
    assert_true(timeout == 0 && flags == GL_SYNC_FLUSH_COMMANDS_BIT);
    running->fence_questions++;
    running->seconds += running->seconds < running->gpu_seconds ? 1e-6 : 0;
    if (running->seconds < running->gpu_seconds)
        return GL_TIMEOUT_EXPIRED;
    frames_queued = 0;
    return GL_ALREADY_SIGNALED;
}

static void display_finish(void) {
    assert_true(running->base.refresh_hertz == 0);
}

static ergo_gl_function display_gl_loader(const char *name) {
    const struct {
        const char *name;
        ergo_gl_function function;
    } fakes[] = {
        {"glFinish", display_finish},
        {"glFenceSync", (ergo_gl_function)display_fence},
        {"glDeleteSync", (ergo_gl_function)display_delete_fence},
        {"glClientWaitSync", (ergo_gl_function)display_ask_fence},
    };
    for (size_t i = 0; i < sizeof fakes / sizeof *fakes; i++)
        if (strcmp(name, fakes[i].name) == 0)
            return fakes[i].function;
    bool clears = strcmp(name, "glClearBufferfv") == 0 && running->base.framebuffer == 0;
    return clears ? (ergo_gl_function)display_clear : headless_gl_loader(name);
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
    running = d;
    s->app = &shared;
    if (loop_run(&d->base, s, ticks, &error) != ERGO_OK)
        fail_msg("%s", error.message);
    assert_int_equal(fences, 0);
}
