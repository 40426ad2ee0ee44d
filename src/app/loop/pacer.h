// Turns the readings of any clock into 60 ticks a second, whatever the frame rate. Time that passes
// is owed as ticks. A frame plays the whole ones, and the fraction left over says how far between
// two ticks to draw. Debt from a hitch, or past what one frame may play, is forgiven, so a slow
// machine slows the game down and never falls ever further behind.
#pragma once

#include <stdbool.h>

// A slower machine than this allows for plays slowly, rather than falling ever further behind.
enum {
    PACER_MAX_TICKS_A_FRAME = 6
};

typedef struct {
    double seconds;       // the last reading
    double frame_seconds; // between the last two
    double owed_ticks;    // the fraction of a tick that is not yet run
} pacer;

typedef struct {
    int ticks;    // to run before this frame
    float lag;    // for ergo_view
    bool stalled; // the program stood still for seconds; that time is not made up
} pace;

// Forgets the time before `seconds`. The next frame has a tick.
void pacer_restart(pacer *p, double seconds);

pace pacer_advance(pacer *p, double seconds);
