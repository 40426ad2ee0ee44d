#include "sound/voices.h"

#include "basics/floats.h"

#include <stdlib.h>

#define EFFECTS_HEADROOM 0.8f
#define RECOVERY_A_SECOND 1.2f // of the gain, after a squeeze

void voices_open(voices *v, mixer *m, clip *workspace) {
    *v = (voices){.mixer = m, .volume = 1, .squeeze = 1, .workspace = workspace};
}

void voices_close(voices *v) {
    for (int number = 0; number < TAKES; number++)
        free(v->takes[number].samples);
}

void voices_use(voices *v, const sound_bank *bank) {
    for (int i = 0; i < VOICES; i++)
        if (v->voices[i].take >= RECIPES) {
            mixer_play(v->mixer, i, (recording){0}, (tuning){0});
            v->voices[i] = (voice){0};
        }
    for (take *t = v->takes + RECIPES; t < v->takes + TAKES; t++) {
        free(t->samples);
        *t = (take){0};
    }
    v->bank = bank;
}

// Returns false if that was done already.
static bool prepare(voices *v, int number) {
    take *t = &v->takes[number];
    if (t->outline.frames > 0)
        return false;
    clip *c = v->workspace;
    if (number < RECIPES)
        clip_render(c, recipe_at(number));
    else
        clip_render_file(c, &v->bank->files[number - RECIPES]);
    t->outline = c->outline;
    t->samples = clip_copy(c);
    return true;
}

// A long file is most likely music, and so waits until it is asked for.
static bool is_expected(const voices *v, int number) {
    if (number < RECIPES)
        return number != CUE_NAMED;
    return v->bank && number - RECIPES < v->bank->file_count &&
           v->bank->files[number - RECIPES].seconds <= CLIP_MAX_SECONDS;
}

static void fade(voices *v, int index) {
    v->voices[index].state = VOICE_FADING;
    mixer_fade_out(v->mixer, index);
}

// Priority decides, and then the level, which is below 1.
static float worth(const voice *one) {
    return (float)recipe_at(one->recipe)->priority + one->load;
}

// Among the playing voices of a take, or of all if `number` is -1: the one that would be missed
// least, or -1 if there are fewer than `limit`.
static int weakest_of(const voices *v, int number, int limit) {
    int weakest = -1, count = 0;
    for (int i = 0; i < VOICES; i++) {
        const voice *one = &v->voices[i];
        if (one->state != VOICE_PLAYING || (number >= 0 && one->take != number))
            continue;
        count++;
        if (weakest < 0 || worth(one) < worth(&v->voices[weakest]))
            weakest = i;
    }
    return count < limit ? -1 : weakest;
}

// Returns a free voice, or -1 if the sound is not to be played.
static int make_room(voices *v, voice_request request) {
    int vacant = 0;
    while (vacant < VOICES && v->voices[vacant].state != VOICE_FREE)
        vacant++;
    if (vacant == VOICES)
        return -1;
    int victim = weakest_of(v, request.take, VOICES_A_TAKE);
    if (victim < 0)
        victim = weakest_of(v, -1, AUDIBLE_VOICES);
    if (victim >= 0) {
        if (recipe_at(v->voices[victim].recipe)->priority > recipe_at(request.recipe)->priority)
            return -1;
        fade(v, victim);
    }
    return vacant;
}

static tuning as_heard(const voices *v, int index) {
    tuning t = v->voices[index].tuning;
    t.gain *= v->squeeze * v->volume * EFFECTS_GAIN;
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
    take *t = &v->takes[request.take];
    int index = t->rest_seconds > 0 ? -1 : make_room(v, request);
    if (index < 0)
        return;
    const recipe *r = recipe_at(request.recipe);
    prepare(v, request.take);
    t->rest_seconds = r->gap_seconds;
    float gain = r->peak * request.gain;
    float semitones = request.semitones + r->vary_semitones * noise_next(&v->noise);
    v->voices[index] =
        (voice){VOICE_PLAYING, request.recipe, request.take, {gain, request.pan, semitones}, gain};
    apply_gains(v);
    recording once = {.samples = t->samples, .frames = t->outline.frames};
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
    one->load = one->tuning.gain * outline_peak_from(&v->takes[one->take].outline, frame);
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

    for (take *t = v->takes; t < v->takes + TAKES; t++)
        t->rest_seconds = glm_max(t->rest_seconds - elapsed_seconds, 0);
    for (int number = 0; number < TAKES; number++)
        if (is_expected(v, number) && prepare(v, number))
            break;
}
