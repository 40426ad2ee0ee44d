#include "sound/mixer.h"

#include "basics/floats.h"
#include "sound/limiter.h"
#include "sound/synth.h"

#include <SDL_mutex.h>

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// A pan turns a gain of constant power from one side toward the other. At its widest the far side
// is 15 dB down, not silent.
#define MIDDLE_RADIANS 0.785398f
#define WIDEST_RADIANS 0.61f

#define SAMPLE_SCALE (1.0f / 32768)

typedef struct {
    recording recording; // with no samples once it has ended
    double position, step;
    float gains[2], goals[2];
    bool ending;
} channel;

struct mixer {
    SDL_mutex *lock;
    channel channels[MIXER_CHANNELS];
    limiter limiter;
    float music_gains[MUSIC_LAYERS], music_goals[MUSIC_LAYERS]; // none is above the first
    int music_first, music_frames;
    music_frame music[MUSIC_QUEUE_FRAMES];
};

mixer *mixer_create(void) {
    mixer *m = calloc(1, sizeof *m);
    if (m)
        m->lock = SDL_CreateMutex();
    if (m && m->lock)
        return m;
    free(m);
    return NULL;
}

void mixer_destroy(mixer *m) {
    if (m)
        SDL_DestroyMutex(m->lock);
    free(m);
}

static void tune(channel *c, tuning t) {
    float radians = MIDDLE_RADIANS + t.pan * WIDEST_RADIANS;
    c->goals[0] = t.gain * cosf(radians);
    c->goals[1] = t.gain * sinf(radians);
    c->step = (double)pitch_ratio(t.semitones);
}

void mixer_play(mixer *m, int number, recording r, tuning t) {
    channel fresh = {.recording = r};
    tune(&fresh, t);
    memcpy(fresh.gains, fresh.goals, sizeof fresh.gains);
    SDL_LockMutex(m->lock);
    m->channels[number] = fresh;
    SDL_UnlockMutex(m->lock);
}

void mixer_tune(mixer *m, int number, tuning t) {
    SDL_LockMutex(m->lock);
    tune(&m->channels[number], t);
    SDL_UnlockMutex(m->lock);
}

void mixer_fade_out(mixer *m, int number) {
    SDL_LockMutex(m->lock);
    m->channels[number].ending = true;
    SDL_UnlockMutex(m->lock);
}

int mixer_position(mixer *m, int number) {
    SDL_LockMutex(m->lock);
    const channel *c = &m->channels[number];
    int frame = c->recording.samples ? (int)c->position : -1;
    SDL_UnlockMutex(m->lock);
    return frame;
}

static bool music_is_silent(const mixer *m) {
    return m->music_gains[0] == 0 && m->music_goals[0] == 0;
}

music_state mixer_music(mixer *m) {
    SDL_LockMutex(m->lock);
    music_state state = {m->music_frames, music_is_silent(m)};
    SDL_UnlockMutex(m->lock);
    return state;
}

void mixer_set_music_gains(mixer *m, const float gains[MUSIC_LAYERS]) {
    SDL_LockMutex(m->lock);
    memcpy(m->music_goals, gains, sizeof m->music_goals);
    SDL_UnlockMutex(m->lock);
}

void mixer_drop_music(mixer *m) {
    SDL_LockMutex(m->lock);
    m->music_frames = 0;
    SDL_UnlockMutex(m->lock);
}

void mixer_queue_music(mixer *m, const music_frame *frames, int count) {
    SDL_LockMutex(m->lock);
    assert(m->music_frames + count <= MUSIC_QUEUE_FRAMES);
    for (int i = 0; i < count; i++)
        m->music[(m->music_first + m->music_frames++) % MUSIC_QUEUE_FRAMES] = frames[i];
    SDL_UnlockMutex(m->lock);
}

static float sample_at(const recording *r, double position) {
    int frame = (int)position;
    int next = frame + 1 < r->frames ? r->samples[frame + 1] : r->loops ? r->samples[0] : 0;
    return glm_lerp(r->samples[frame], (float)next, (float)(position - frame)) * SAMPLE_SCALE;
}

static void add_channel(channel *c, float *samples, int frames) {
    recording *r = &c->recording;
    if (c->ending)
        c->goals[0] = c->goals[1] = 0;
    for (int i = 0; i < frames && c->position < r->frames; i++) {
        float value = sample_at(r, c->position), share = (float)(i + 1) / (float)frames;
        for (int side = 0; side < 2; side++)
            samples[2 * i + side] += value * glm_lerp(c->gains[side], c->goals[side], share);
        c->position += c->step;
        if (r->loops && c->position >= r->frames)
            c->position -= r->frames;
    }
    memcpy(c->gains, c->goals, sizeof c->gains);
    if (c->ending || !(c->position < r->frames))
        r->samples = NULL;
}

static void add_music(mixer *m, float *samples, int frames) {
    for (int i = 0; i < frames && m->music_frames > 0; i++, m->music_frames--) {
        const music_frame *frame = &m->music[m->music_first];
        float share = (float)(i + 1) / (float)frames;
        for (int n = 0; n < MUSIC_LAYERS; n++) {
            float gain = glm_lerp(m->music_gains[n], m->music_goals[n], share) * SAMPLE_SCALE;
            for (int side = 0; side < 2; side++)
                samples[2 * i + side] += (float)frame->layers[n][side] * gain;
        }
        m->music_first = (m->music_first + 1) % MUSIC_QUEUE_FRAMES;
    }
    memcpy(m->music_gains, m->music_goals, sizeof m->music_gains);
}

void mixer_render(mixer *m, float *samples, int frames) {
    memset(samples, 0, 2 * (size_t)frames * sizeof *samples);
    SDL_LockMutex(m->lock);
    for (channel *c = m->channels; c < m->channels + MIXER_CHANNELS; c++)
        if (c->recording.samples)
            add_channel(c, samples, frames);
    if (!music_is_silent(m))
        add_music(m, samples, frames);
    SDL_UnlockMutex(m->lock);
    limiter_apply(&m->limiter, samples, frames);
}

float pan_of(vec position, vec field_size) {
    float pan = 2 * position.x / field_size.x - 1;
    return isfinite(pan) ? glm_clamp(pan, -1, 1) : 0;
}
