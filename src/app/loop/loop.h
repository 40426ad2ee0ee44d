// The main loop, which joins a platform to a screen. Each frame polls the devices, plays as many
// ticks as the pacer says are due, draws once between the last two of them, and sleeps until the
// frame limit allows the next. So a tick is always 1/60 s of play, whatever the display does. What
// works on every screen is handled here: full screen, screenshots, the frame graph and the quality.
#pragma once

#include "loop/platform.h"
#include "loop/screen.h"

// Runs a screen until it finishes, the platform closes or, unless `ticks` is 0, it has played that
// many. With nobody watching it runs flat out, and draws only a `timed` screen.
ergo_code loop_run(platform *p, screen *s, int ticks, ergo_error *error);
