#include "sound/limiter.h"

#include "basics/floats.h"

enum {
    HOLD_FRAMES = LIMITER_DELAY_FRAMES + 1200
};

#define KEPT_A_FRAME 0.99985f // of the cut, while the gain comes back
#define LEAST_CUT 1e-5f

static void foresee(limiter *l, float peak) {
    float needed = peak > LIMITER_CEILING ? 1 - LIMITER_CEILING / peak : 0;
    if (needed > l->cut)
        l->slope = glm_max(l->slope, (needed - l->cut) / LIMITER_DELAY_FRAMES);
    if (needed > l->goal) {
        l->goal = needed;
        l->hold_frames = HOLD_FRAMES;
    } else if (needed > 0) {
        // The gain must not come back while a lesser peak is on its way out.
        l->hold_frames = (int)glm_max((float)l->hold_frames, LIMITER_DELAY_FRAMES + 1);
    }
}

static void follow(limiter *l) {
    if (l->hold_frames > 0)
        l->hold_frames--;
    else
        l->goal = l->goal > LEAST_CUT ? l->goal * KEPT_A_FRAME : 0;
    l->cut = glm_min(l->cut + l->slope, l->goal);
    if (l->cut == l->goal)
        l->slope = 0;
}

void limiter_apply(limiter *l, float *samples, int frames) {
    for (float *frame = samples; frame < samples + 2 * frames; frame += 2) {
        foresee(l, glm_max(fabsf(frame[0]), fabsf(frame[1])));
        follow(l);
        for (int side = 0; side < 2; side++) {
            float leaving = l->delayed[l->at][side];
            l->delayed[l->at][side] = frame[side];
            frame[side] = leaving * (1 - l->cut);
        }
        l->at = (l->at + 1) % LIMITER_DELAY_FRAMES;
    }
}
