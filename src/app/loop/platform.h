// What the loop needs from the outside: a clock, input and somewhere to draw. A window is one
// platform, an offscreen surface another, and the tests have one with a fake clock.
#pragma once

#include "loop/input.h"

typedef struct app app;
typedef struct platform platform;

typedef struct {
    double (*seconds)(platform *p);
    void (*sleep)(platform *p, double seconds);

    // Brings the fields below up to date.
    void (*poll)(platform *p);

    void (*present)(platform *p, const char *title, bool vsync);

    void (*destroy)(platform *p);
} platform_kind;

struct platform {
    const platform_kind *kind;
    app *app;
    ergo_gl_loader gl_loader;
    unsigned framebuffer;
    int width, height;
    double refresh_hertz; // 0 when nobody is watching
    input_latch latch;
    bool hidden; // minimised
    bool unfocused;
    bool closed;
};
