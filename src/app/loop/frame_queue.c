#include "loop/frame_queue.h"

#include "context/driver.h"

#include <math.h>

// A short wait ends promptly, and a long one wakes seldom.
static const struct {
    double least_seconds, most_seconds, share_of_wait;
} nap = {1e-4, 5e-4, 0.125};

void frame_queue_wait(platform *p) {
    void *fence = driver_fence(p->gl_loader);
    double start = p->kind->seconds(p);
    while (driver_is_before(p->gl_loader, fence)) {
        double wanted = nap.share_of_wait * (p->kind->seconds(p) - start);
        p->kind->sleep(p, fmin(fmax(wanted, nap.least_seconds), nap.most_seconds));
    }
}

// Mesa's swap returns at once, and so does a fence behind it: the wait for the display comes only
// when something next draws. Drawing a pixel brings it here, before the input is read.
void frame_queue_present(platform *p, const char *title, bool vsync) {
    p->kind->present(p, title, vsync);
    if (p->framebuffer == 0)
        driver_fill(p->gl_loader, 0, 0, 1, 1, (ergo_rgba){0, 0, 0, 1});
    frame_queue_wait(p);
}
