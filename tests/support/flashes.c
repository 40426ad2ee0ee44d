#include "support/flashes.h"

#include <math.h>

enum {
    MOST_CHANGES = 2 * 3
};

static const double least_change = 0.1, darker_below = 0.8;
static const uint64_t last_second = (UINT64_C(1) << ERGO_TICKS_PER_SECOND) - 1;

struct flash_pixel {
    double low, high; // since the last change
    int way;          // of that change: 1 up, -1 down, 0 none yet
    uint64_t changes; // a bit for each frame
};

static void follow(struct flash_pixel *p, double light) {
    bool rose = p->way <= 0 && light - p->low >= least_change && p->low < darker_below;
    bool fell = p->way >= 0 && p->high - light >= least_change && light < darker_below;
    p->changes = (p->changes << 1 | (rose || fell)) & last_second;
    if (rose || fell) {
        p->way = rose ? 1 : -1;
        p->low = p->high = light;
    }
    p->low = fmin(p->low, light);
    p->high = fmax(p->high, light);
}

void flash_meter_add(flash_meter *meter, picture frame) {
    int count = frame.width * frame.height, flashing = 0;
    bool first = !meter->pixels;
    if (first)
        meter->pixels = test_calloc((size_t)count, sizeof *meter->pixels);
    struct flash_pixel *p = meter->pixels;
    for (int y = 0; y < frame.height; y++)
        for (int x = 0; x < frame.width; x++, p++) {
            double light = picture_luminance(frame, x, y);
            if (first)
                p->low = p->high = light;
            follow(p, light);
            flashing += __builtin_popcountll(p->changes) > MOST_CHANGES;
        }
    meter->worst_share = fmax(meter->worst_share, (double)flashing / count);
}

double flash_meter_finish(flash_meter *meter) {
    test_free(meter->pixels);
    meter->pixels = NULL;
    return meter->worst_share;
}
