#include "loop/screen.h"

#include "system/product.h"

#include <stdio.h>

void screen_follow_pause(screen *s, const input *in) {
    s->finished |= (s->paused || input_pressed(in, ACTION_PAUSE)) && input_pressed(in, ACTION_QUIT);
    s->paused = in->interrupted || s->paused != input_pressed(in, ACTION_PAUSE);
}

void screen_set_title(screen *s, const char *subject) {
    const char *state = s->paused ? " (paused)" : "";
    snprintf(s->title, sizeof s->title, "%s: %.170s%s", product_running()->title, subject,
             s->loading ? " (loading)" : state);
}
