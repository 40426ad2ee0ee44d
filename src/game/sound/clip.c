#include "sound/clip.h"

#include "basics/floats.h"
#include "sound/decoder.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    ECHOES = 3,
    EDGE_FRAMES = SOUND_RATE / 200,
    HUM_FRAMES = 2 * SOUND_RATE,
};

#define ECHO_GAIN 0.3f

// Multiples of a half, so that each fits the loop whole. Neighbours beat against each other, and
// the upper ones are what a small speaker can play.
static const struct {
    float hz, gain;
} hum_partials[] = {
    {55, 0.8f},      {56.5f, 0.4f}, {82.5f, 0.4f}, {110, 0.7f}, {113, 0.45f}, {165, 0.55f},
    {169.5f, 0.45f}, {220, 0.45f},  {226, 0.35f},  {311, 0.3f}, {317, 0.22f}, {466, 0.14f},
};

static void extend(clip *c, int frames) {
    assert(frames <= CLIP_MAX_FRAMES);
    int old = c->outline.frames;
    if (frames <= old)
        return;
    memset(c->mix + old, 0, (size_t)(frames - old) * sizeof *c->mix);
    c->outline.frames = frames;
}

static void add_note(clip *c, note n, int frame) {
    float block[NOTE_BLOCK_FRAMES];
    while (frame + NOTE_BLOCK_FRAMES <= CLIP_MAX_FRAMES && note_render(&n, block)) {
        extend(c, frame + NOTE_BLOCK_FRAMES);
        for (int i = 0; i < NOTE_BLOCK_FRAMES; i++)
            c->mix[frame++] += block[i];
    }
}

static void add_layer(clip *c, const layer *l, int seed) {
    for (int i = 0; i == 0 || i < l->notes; i++)
        add_note(c, note_start(&l->patch, l->semitones[i], (uint32_t)(seed + i)),
                 frames_in(l->delay_seconds + l->step_seconds * (float)i));
}

static void add_echoes(clip *c, int delay_frames) {
    extend(c, (int)glm_min((float)(c->outline.frames + ECHOES * delay_frames), CLIP_MAX_FRAMES));
    for (int i = delay_frames; i < c->outline.frames; i++)
        c->mix[i] += ECHO_GAIN * c->mix[i - delay_frames];
}

static void fade_end(clip *c) {
    for (int i = 0; i < EDGE_FRAMES && i < c->outline.frames; i++)
        c->mix[c->outline.frames - 1 - i] *= (float)i / EDGE_FRAMES;
}

// Takes out any offset, and brings what the filter and the echoes leave down to nothing.
static void settle(clip *c) {
    float offset = 0;
    for (int i = 0; i < c->outline.frames; i++)
        c->mix[i] = without_offset(c->mix[i], &offset);
    fade_end(c);
}

static void finish(clip *c, bool to_full_scale) {
    outline *o = &c->outline;
    float peak = 1e-6f;
    for (int part = OUTLINE_PARTS - 1; part >= 0; part--) {
        int end = o->frames * (part + 1) / OUTLINE_PARTS;
        for (int i = o->frames * part / OUTLINE_PARTS; i < end; i++)
            peak = glm_max(peak, fabsf(c->mix[i]));
        o->peak_from[part] = peak;
    }
    peak = to_full_scale ? peak : 1;
    for (int part = 0; part < OUTLINE_PARTS; part++)
        o->peak_from[part] /= peak;
    for (int i = 0; i < o->frames; i++)
        c->samples[i] = sample_of(c->mix[i] / peak);
}

void clip_render(clip *c, const recipe *r) {
    c->outline.frames = 0;
    for (int i = 0; i < RECIPE_LAYERS && r->layers[i].patch.gain > 0; i++)
        add_layer(c, &r->layers[i], 1 + i * RUN_NOTES);
    if (r->echo_seconds > 0)
        add_echoes(c, frames_in(r->echo_seconds));
    settle(c);
    finish(c, true);
}

void clip_render_file(clip *c, const sound_file *file) {
    decoder *d = decoder_open(&(decoder_desc){file->contents, .channels = 1}, NULL);
    int frames = d ? decoder_read(d, c->samples, CLIP_MAX_FRAMES) : 0;
    decoder_close(d);
    c->outline.frames = 0;
    extend(c, frames > 0 ? frames : 1);
    for (int i = 0; i < frames; i++)
        c->mix[i] = (float)c->samples[i] / INT16_MAX;
    fade_end(c);
    finish(c, false);
}

void clip_render_hum(clip *c) {
    c->outline.frames = 0;
    extend(c, HUM_FRAMES);
    for (int p = 0; p < LENGTH_OF(hum_partials); p++) {
        // In doubles a resonator comes round to exactly where it began.
        double step = 6.283185307179586 * (double)hum_partials[p].hz / SOUND_RATE;
        double phase = p * p, feedback = 2 * cos(step);
        double last = sin(phase - step), now = sin(phase);
        for (int i = 0; i < HUM_FRAMES; i++) {
            c->mix[i] += hum_partials[p].gain * (float)now;
            double next = feedback * now - last;
            last = now;
            now = next;
        }
    }
    finish(c, true);
}

int16_t *clip_copy(const clip *c) {
    size_t size = (size_t)c->outline.frames * sizeof *c->samples;
    int16_t *copy = malloc(size);
    return copy ? memcpy(copy, c->samples, size) : NULL;
}

float outline_peak_from(const outline *o, int frame) {
    return frame >= 0 && frame < o->frames ? o->peak_from[frame * OUTLINE_PARTS / o->frames] : 0;
}
