// Renders a recipe, a file or the black holes' hum to mono samples.
#pragma once

#include "sound/bank.h"
#include "sound/recipes.h"

enum {
    CLIP_MAX_SECONDS = 8,
    CLIP_MAX_FRAMES = CLIP_MAX_SECONDS * SOUND_RATE,
    OUTLINE_PARTS = 32,
};

typedef struct {
    int frames;
    float peak_from[OUTLINE_PARTS]; // the highest level in each part and all that follow it
} outline;

typedef struct {
    outline outline;
    int16_t samples[CLIP_MAX_FRAMES]; // the highest is at full scale, but for a file's
    float mix[CLIP_MAX_FRAMES];
} clip;

void clip_render(clip *c, const recipe *r);

// At its own level. One that is too long is cut short.
void clip_render_file(clip *c, const sound_file *file);

// Its end joins its beginning.
void clip_render_hum(clip *c);

// The samples, for free(), or NULL.
int16_t *clip_copy(const clip *c);

float outline_peak_from(const outline *o, int frame);
