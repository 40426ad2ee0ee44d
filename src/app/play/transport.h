// The bar under a replay: where it is, how fast it plays, and the keys, pad buttons and clicks that
// change these.
#pragma once

#include "loop/input.h"
#include "replays/playback.h"

typedef struct app app;

typedef struct {
    ergo_vec2 frame; // its size in pixels, when last drawn
    ergo_vec2 pointer;
    bool dragging;
    int seeking_ticks; // that a key has been held for
    int idle_ticks;    // the bar fades when it is not in use
} transport;

// Pauses, seeks and sets the speed. Returns false if the player wants to leave.
bool transport_steer(transport *t, playback *p, const input *in);

// Queues it for the next frame.
ergo_code transport_draw(transport *t, const playback *p, const app *a, const ergo_view *view);
