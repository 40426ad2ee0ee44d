#define _POSIX_C_SOURCE 200809L // NOLINT: the system's own switch for these calls

#include "listening.h"

#include "system/os.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

void assert_between_at(double value, double low, double high, const char *what, int line) {
    if (!(value >= low && value <= high))
        fail_msg("line %d: %s is %g, not from %g to %g", line, what, value, low, high);
}

void hear(heard *h, double left, double right) {
    h->peak = fmax(h->peak, fmax(fabs(left), fabs(right)));
    h->energy[0] += left * left;
    h->energy[1] += right * right;
    h->sum += left;
    if (h->frames++ >= 2)
        h->jolt = fmax(h->jolt, fabs(left - 2 * h->last[0] + h->last[1]));
    h->crossings += h->last[0] < 0 && left >= 0;
    h->last[1] = h->last[0];
    h->last[0] = left;
}

double loudness(heard h) {
    return sqrt((h.energy[0] + h.energy[1]) / (2 * h.frames));
}

void listen_to_tick(sound *s, heard *h) {
    float samples[TICK_FRAMES][2];
    sound_update(s, 1.0 / 60);
    sound_render(s, samples[0], TICK_FRAMES);
    for (int i = 0; i < TICK_FRAMES; i++)
        hear(h, (double)samples[i][0], (double)samples[i][1]);
}

heard listen_for(sound *s, int ticks) {
    heard h = {0};
    for (int tick = 0; tick < ticks; tick++)
        listen_to_tick(s, &h);
    return h;
}

int open_loopback(void **state) {
    *state = sound_create_loopback();
    sound_set_volumes(*state, (sound_volumes){UNLIMITED, 1, 1});
    return *state == NULL;
}

int close_loopback(void **state) {
    sound_destroy(*state);
    return 0;
}

void play_a_frame(sound *s, double elapsed_seconds) {
    sound_set_volumes(s, (sound_volumes){1, 1, 1});
    sound_set_state(s, SOUND_RUNNING);
    sound_set_music(s, MUSIC_ARENA);
    sound_play(s, &(cue){CUE_KILL, 0, MIDDLE, 1}, 1, FIELD);
    sound_hum(s, &(hole){.id = 1, .radius = 20}, 1, MIDDLE, FIELD);
    sound_menu(s, MENU_SOUND_MOVE);
    sound_update(s, elapsed_seconds);
}

static FILE *caught;
static int saved_errors;

void catch_errors(void) {
    caught = tmpfile();
    assert_non_null(caught);
    saved_errors = os_mute_errors();
    dup2(fileno(caught), STDERR_FILENO);
}

int release_errors(char *text, size_t size) {
    os_restore_errors(saved_errors);
    assert_int_equal(fseek(caught, 0, SEEK_SET), 0);
    text[fread(text, 1, size - 1, caught)] = '\0';
    fclose(caught);
    int lines = 0;
    for (const char *c = text; *c; c++)
        lines += *c == '\n';
    return lines;
}
