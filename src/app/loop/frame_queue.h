// Keeps frames from queueing up between the program and the display, where they would show input
// late. Every wait here sleeps: glFinish, or a fence's own timeout, spins a core on some drivers.
#pragma once

#include "loop/platform.h"

// Until the GPU has done all that it was sent.
void frame_queue_wait(platform *p);

// Presents the frame, and waits until the next has a buffer to be drawn to.
void frame_queue_present(platform *p, const char *title, bool vsync);
