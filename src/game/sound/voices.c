#include "sound/voices.h"

#include "basics/floats.h"

#include <stdlib.h>

#define RECOVERY_A_SECOND 1.2f // of the gain, after a squeeze

void voices_open(voices *v, mixer *m, clip *workspace) {
    *v = (voices){.mixer = m, .volume = 1, .squeeze = 1, .workspace = workspace};
}

void voices_close(voices *v) {
    for (int number = 0; number < RECIPES; number++)
        free(v->samples[number]);
}

// Returns false if that was done already.
static bool prepare(voices *v, int number) {
    if (v->outlines[number].frames > 0)
        return false;
    clip *c = v->workspace;
    clip_render(c, recipe_at(number));
    v->outlines[number] = c->outline;
    v->samples[number] = clip_copy(c);
    return true;
}

static void fade(voices *v, int index) {
    v->voices[index].state = VOICE_FADING;
    mixer_fade_out(v->mixer, index);
}

// Priority decides, and then the level, which is below 1.
static float worth(const voice *one) {
    return (float)recipe_at(one->recipe)->priority + one->load;
}

// Among the playing voices of a recipe, or of all if `number` is -1: the one that would be missed
// least, or -1 if there are fewer than `limit`.
static int weakest_of(const voices *v, int number, int limit) {
    int weakest = -1, count = 0;
    for (int i = 0; i < VOICES; i++) {
        const voice *one = &v->voices[i];
        if (one->state != VOICE_PLAYING || (number >= 0 && one->recipe != number))
            continue;
        count++;
        if (weakest < 0 || worth(one) < worth(&v->voices[weakest]))
            weakest = i;
    }
    return count < limit ? -1 : weakest;
}

// Returns a free voice, or -1 if the sound is not to be played.
static int make_room(voices *v, int number) {
    int vacant = 0;
    while (vacant < VOICES && v->voices[vacant].state != VOICE_FREE)
        vacant++;
    if (vacant == VOICES)
        return -1;
    int victim = weakest_of(v, number, VOICES_A_RECIPE);
    if (victim < 0)
        victim = weakest_of(v, -1, AUDIBLE_VOICES);
    if (victim >= 0) {
        if (recipe_at(v->voices[victim].recipe)->priority > recipe_at(number)->priority)
            return -1;
        fade(v, victim);
    }
    return vacant;
}

static tuning as_heard(const voices *v, int index) {
    tuning t = v->voices[index].tuning;
    t.gain *= v->squeeze * v->volume;
    return t;
}

static void apply_gains(voices *v) {
    float load = 0;
    for (const voice *one = v->voices; one < v->voices + VOICES; one++)
        load += one->state == VOICE_PLAYING ? one->load : 0;
    if (load * v->squeeze > EFFECTS_HEADROOM)
        v->squeeze = EFFECTS_HEADROOM / load;
    for (int i = 0; i < VOICES; i++)
        if (v->voices[i].state == VOICE_PLAYING)
            mixer_tune(v->mixer, i, as_heard(v, i));
}

void voices_start(voices *v, voice_request request) {
    int number = request.recipe;
    int index = v->rest_seconds[number] > 0 ? -1 : make_room(v, number);
    if (index < 0)
        return;
    const recipe *r = recipe_at(number);
    prepare(v, number);
    v->rest_seconds[number] = r->gap_seconds;
    float gain = r->peak * request.gain;
    float semitones = request.semitones + r->vary_semitones * noise_next(&v->noise);
    v->voices[index] = (voice){VOICE_PLAYING, number, {gain, request.pan, semitones}, gain};
    apply_gains(v);
    recording once = {.samples = v->samples[number], .frames = v->outlines[number].frames};
    mixer_play(v->mixer, index, once, as_heard(v, index));
}

void voices_hush(voices *v) {
    for (int i = 0; i < VOICES; i++)
        if (v->voices[i].state == VOICE_PLAYING && v->voices[i].recipe < FIRST_MENU_RECIPE)
            fade(v, i);
}

static void follow(voices *v, int index) {
    voice *one = &v->voices[index];
    int frame = mixer_position(v->mixer, index);
    one->load = one->tuning.gain * outline_peak_from(&v->outlines[one->recipe], frame);
    if (frame < 0)
        one->state = VOICE_FREE;
}

void voices_update(voices *v, float volume, float elapsed_seconds) {
    for (int i = 0; i < VOICES; i++)
        if (v->voices[i].state != VOICE_FREE)
            follow(v, i);
    v->volume = volume;
    v->squeeze = approached(v->squeeze, 1, RECOVERY_A_SECOND * elapsed_seconds);
    apply_gains(v);

    for (int number = 0; number < RECIPES; number++)
        v->rest_seconds[number] = glm_max(v->rest_seconds[number] - elapsed_seconds, 0);
    for (int number = 0; number < RECIPES; number++)
        if (prepare(v, number))
            break;
}
