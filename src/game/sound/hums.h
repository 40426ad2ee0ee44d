// A looping channel for each black hole: louder when it is near or large, and deeper when large.
#pragma once

#include "sound/clip.h"
#include "sound/mixer.h"

typedef struct {
    uint32_t hole_id;
    float level, pan, semitones;
    float goal_level, goal_pan, goal_semitones;
    bool playing;
} hum;

typedef struct {
    mixer *mixer;
    recording loop;
    hum hums[MAX_HOLES];
    float unheard_seconds; // since the holes were last given
} hums;

void hums_open(hums *h, mixer *m, clip *workspace);
void hums_close(hums *h);
void hums_set(hums *h, const hole *holes, int count, vec listener, vec field_size);
void hums_update(hums *h, float volume, float elapsed_seconds);
