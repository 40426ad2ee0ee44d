#include "loop/screen.h"

#include <stdio.h>

void screen_follow_pause(screen *s, const input *in) {
    s->finished |= (s->paused || input_pressed(in, ACTION_PAUSE)) && input_pressed(in, ACTION_QUIT);
    s->paused = in->interrupted || s->paused != input_pressed(in, ACTION_PAUSE);
}

void screen_set_title(screen *s, const char *subject) {
    const char *state = s->paused ? " (paused)" : "";
    snprintf(s->title, sizeof s->title, "Ergosphere: %.200s%s", subject,
             s->loading ? " (loading)" : state);
}
