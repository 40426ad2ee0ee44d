// Keeps the mix under a ceiling without distorting it. The sound is delayed a little, so the gain
// can slope down before a peak comes out: a frame that needs a gain is LIMITER_DELAY_FRAMES from
// the exit, and the slope is made at least steep enough to reach that gain by then. The gain is
// held over a cycle of the deepest bass, and then comes slowly back.
#pragma once

enum {
    LIMITER_DELAY_FRAMES = 96
};

// -2 dB, which leaves room for the peaks between samples.
#define LIMITER_CEILING 0.794f

// Zeroed, it is ready.
typedef struct {
    float delayed[LIMITER_DELAY_FRAMES][2];
    int at;
    float cut, goal, slope; // a cut is 1 less the gain
    int hold_frames;
} limiter;

// Works in place, on left and right in turn.
void limiter_apply(limiter *l, float *samples, int frames);
