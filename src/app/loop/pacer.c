#include "loop/pacer.h"

#include <ergo/world.h>

#include <math.h>

// After a hitch, catching up would be an unfair burst. After a stall, the player has looked away.
static const double hitch_seconds = 0.2, stall_seconds = 5;

// Either must also be this much longer than the frame before: a software renderer can take seconds
// over every frame.
static const double sudden_ratio = 4;

// Starting half a tick in keeps the jitter of a 60 Hz display away from the boundary between ticks,
// where frames would get none and then two.
static const double starting_ticks = 1.5;

void pacer_restart(pacer *p, double seconds) {
    *p = (pacer){.seconds = seconds, .frame_seconds = HUGE_VAL, .owed_ticks = starting_ticks};
}

pace pacer_advance(pacer *p, double seconds) {
    double gap = seconds - p->seconds;
    bool hitch = gap > hitch_seconds && gap > sudden_ratio * p->frame_seconds;
    p->seconds = seconds;
    // The first gap after a restart holds no frame, and says nothing of how long one takes.
    if (p->owed_ticks < 1)
        p->frame_seconds = gap;
    p->owed_ticks += hitch ? 1 : gap * ERGO_TICKS_PER_SECOND;
    double whole = floor(p->owed_ticks);
    p->owed_ticks -= whole;
    return (pace){.ticks = (int)fmin(whole, PACER_MAX_TICKS_A_FRAME),
                  .lag = (float)(1 - p->owed_ticks),
                  .stalled = hitch && gap > stall_seconds};
}
