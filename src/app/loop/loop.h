#pragma once

#include "loop/platform.h"
#include "loop/screen.h"

// Runs a screen until it finishes, the platform closes or, unless `ticks` is 0, it has played that
// many. With nobody watching it runs flat out, and draws only a `timed` screen.
ergo_code loop_run(platform *p, screen *s, int ticks, ergo_error *error);
