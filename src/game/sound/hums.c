#include "sound/hums.h"

#include "basics/floats.h"

#include <stdlib.h>

#define USUAL_RADIUS 20.0f
#define HALF_LEVEL_DISTANCE 350.0f // from the hole's edge
#define USUAL_LEVEL 0.8f           // at the edge of a hole of the usual size
#define SEMITONES_A_DOUBLING (-2.5f)
#define SEMITONES_A_CHANNEL 0.13f // two equal holes beat, rather than cancel
#define FADE_SECONDS 0.25f
#define FORGET_SECONDS 0.3f

void hums_open(hums *h, mixer *m, clip *workspace) {
    clip_render_hum(workspace);
    *h = (hums){.mixer = m, .loop = {clip_copy(workspace), workspace->outline.frames, true}};
}

void hums_close(hums *h) {
    free((void *)h->loop.samples);
}

// The hole's own, or else the quietest that no hole has claimed.
static hum *hum_for(hums *h, uint32_t hole_id) {
    hum *spare = NULL;
    for (hum *one = h->hums; one < h->hums + MAX_HOLES; one++) {
        if (one->goal_level > 0)
            continue;
        if (one->hole_id == hole_id)
            return one;
        if (!spare || one->level < spare->level)
            spare = one;
    }
    return spare;
}

void hums_set(hums *h, const hole *holes, int count, vec listener, vec field_size) {
    h->unheard_seconds = 0;
    for (int i = 0; i < MAX_HOLES; i++)
        h->hums[i].goal_level = 0;
    for (int i = 0; i < count; i++) {
        const hole *source = &holes[i];
        hum *one = hum_for(h, source->id);
        if (!one || source->gone)
            continue;
        float size = glm_clamp(source->radius / USUAL_RADIUS, 0.25f, 8);
        float gap = glm_max(xy_distance(source->position, listener) - source->radius, 0);
        one->hole_id = source->id;
        one->goal_level = USUAL_LEVEL * sqrtf(size) / (1 + gap / HALF_LEVEL_DISTANCE);
        one->goal_pan = pan_of(source->position, field_size);
        one->goal_semitones = SEMITONES_A_DOUBLING * log2f(size);
    }
}

static void glide(hum *one, bool heard, float elapsed_seconds) {
    float step = elapsed_seconds / FADE_SECONDS, share = one->playing ? glm_min(step, 1) : 1;
    one->pan = glm_lerp(one->pan, one->goal_pan, share);
    one->semitones = glm_lerp(one->semitones, one->goal_semitones, share);
    // A hum starts silent, as the loop does not begin at a zero.
    if (one->playing)
        one->level = approached(one->level, heard ? one->goal_level : 0, step);
}

void hums_update(hums *h, float volume, float elapsed_seconds) {
    bool heard = h->unheard_seconds < FORGET_SECONDS;
    h->unheard_seconds += elapsed_seconds;
    float total = 0;
    for (hum *one = h->hums; one < h->hums + MAX_HOLES; one++) {
        glide(one, heard, elapsed_seconds);
        total += one->level;
    }
    for (int i = 0; i < MAX_HOLES; i++) {
        hum *one = &h->hums[i];
        bool wanted = (heard && one->goal_level > 0) || one->level > 0;
        tuning t = {volume * HUM_GAIN * one->level / glm_max(total, 1), one->pan,
                    one->semitones + SEMITONES_A_CHANNEL * (float)i};
        if (wanted && one->playing)
            mixer_tune(h->mixer, EFFECT_CHANNELS + i, t);
        else if (wanted)
            mixer_play(h->mixer, EFFECT_CHANNELS + i, h->loop, t);
        else if (one->playing)
            mixer_fade_out(h->mixer, EFFECT_CHANNELS + i);
        one->playing = wanted;
    }
}
