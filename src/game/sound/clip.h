// Renders a recipe, or the black holes' hum, to mono samples.
#pragma once

#include "sound/recipes.h"

enum {
    CLIP_MAX_FRAMES = 7 * SOUND_RATE / 2,
    OUTLINE_PARTS = 32,
};

typedef struct {
    int frames;
    float peak_from[OUTLINE_PARTS]; // the highest level in each part and all that follow it
} outline;

typedef struct {
    outline outline;
    int16_t samples[CLIP_MAX_FRAMES]; // the highest is at full scale
    float mix[CLIP_MAX_FRAMES];
} clip;

void clip_render(clip *c, const recipe *r);

// Its end joins its beginning.
void clip_render_hum(clip *c);

// The samples, for free(), or NULL.
int16_t *clip_copy(const clip *c);

float outline_peak_from(const outline *o, int frame);
