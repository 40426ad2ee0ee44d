#include "loop/progress.h"

#include "context/driver.h"
#include "system/product.h"

#include <stdio.h>

// With a warm cache the bar would only flash. Drawing it more often would slow the compiling.
static const double unseen_seconds = 0.4, seconds_a_frame = 0.1;

// As displayed.
static const ergo_rgba backdrop = {0.02f, 0.025f, 0.06f, 1}, edge = {0.25f, 0.35f, 0.6f, 1},
                       light = {0.35f, 0.85f, 1, 1};

// No shader is ready yet, so it is all rectangles.
static void draw(const platform *p, float share) {
    int line = p->height / 540 + 1;
    int width = p->width / 3, height = 10 * line;
    int x = (p->width - width) / 2, y = (p->height - height) / 2;
    driver_fill(p->gl_loader, 0, 0, p->width, p->height, backdrop);
    driver_fill(p->gl_loader, x - 3 * line, y - 3 * line, width + 6 * line, height + 6 * line,
                edge);
    driver_fill(p->gl_loader, x - 2 * line, y - 2 * line, width + 4 * line, height + 4 * line,
                backdrop);
    driver_fill(p->gl_loader, x, y, (int)(share * (float)width), height, light);
}

progress_bar progress_start(platform *p, bool may_stop) {
    return (progress_bar){p, may_stop, p->kind->seconds(p) + unseen_seconds};
}

bool progress_show(void *bar, float share) {
    progress_bar *b = bar;
    platform *p = b->platform;
    if (p->refresh_hertz <= 0 || p->kind->seconds(p) < b->next_seconds)
        return true;
    p->kind->poll(p);
    if (!p->hidden && !p->closed) {
        char title[128];
        snprintf(title, sizeof title, "%s: compiling shaders, %d%%", product_running()->title,
                 (int)(100 * share));
        draw(p, share);
        p->kind->present(p, title, false);
    }
    b->next_seconds = p->kind->seconds(p) + seconds_a_frame;
    return !(p->closed && b->may_stop);
}
