// A screen is whatever fills the window: a mode of play, a tool or a menu. It is a struct that
// begins with `screen`, and knows neither the window nor the clock, so it also runs headless. One
// screen can run another by passing the calls on.
#pragma once

#include "loop/input.h"

#include <cJSON.h>
#include <ergo/ergo.h>

typedef struct app app;
typedef struct screen screen;

typedef struct {
    // Called 60 times a second, also while paused.
    ergo_code (*tick)(screen *s, const input *in, ergo_error *error);

    // `view` has its framebuffer, size and lag. The screen sets the rest and draws a whole frame.
    ergo_code (*draw)(screen *s, ergo_view view, ergo_error *error);

    // Adds its own fields to the JSON report.
    void (*report)(screen *s, cJSON *json);

    void (*destroy)(screen *s);
} screen_kind;

struct screen {
    const screen_kind *kind;
    app *app;
    ergo_world *world; // whose counts and hash are reported
    char title[256];
    int ticks; // played: not paused and not loading
    bool paused;
    bool loading;         // tick it as fast as possible, with no input and few frames
    bool timed;           // headless, draw every tick
    bool unpaced;         // in a window, one tick a frame with no vsync
    bool finished;        // the program ends, or else its host moves on
    bool hides_pointer;   // it draws a crosshair instead
    double frame_seconds; // set by the loop: the last frame's whole time, or 0 if it was not usual

    // Set by a screen that runs this one and draws on top of it. notices_draw makes the call.
    screen *host;
    ergo_code (*draw_over)(screen *host, const ergo_view *view);
};

// Pauses and resumes as the player asks, and when interrupted. Quitting works only in a pause, so
// that a stray key cannot end a game.
void screen_follow_pause(screen *s, const input *in);

// The title also says whether the screen is paused or loading.
void screen_set_title(screen *s, const char *subject);
