// Plays effects on the mixer's channels. Four things keep a storm of them in hand: each recipe
// has a least gap between starts, and a few voices at most; the least important voice gives way;
// and all are turned down together when their peaks could add up to more than their headroom.
#pragma once

#include "sound/clip.h"
#include "sound/mixer.h"

enum {
    AUDIBLE_VOICES = 20,
    VOICES_A_RECIPE = 4,
    VOICES = EFFECT_CHANNELS, // the rest are for those that are fading out
};

typedef enum {
    VOICE_FREE,
    VOICE_PLAYING,
    VOICE_FADING,
} voice_state;

typedef struct {
    voice_state state;
    int recipe;
    tuning tuning; // before the squeeze and the volume
    float load;    // the highest level that it has yet to reach
} voice;

typedef struct {
    mixer *mixer;
    int16_t *samples[RECIPES];
    voice voices[VOICES];
    outline outlines[RECIPES]; // with no frames until it is rendered
    float rest_seconds[RECIPES];
    float volume, squeeze;
    uint32_t noise;
    clip *workspace;
} voices;

typedef struct {
    int recipe;
    float gain, pan, semitones;
} voice_request;

void voices_open(voices *v, mixer *m, clip *workspace);
void voices_close(voices *v);
void voices_start(voices *v, voice_request request);

// Fades all but the menus' sounds.
void voices_hush(voices *v);

// Also renders one of the recipes that nothing has asked for yet.
void voices_update(voices *v, float volume, float elapsed_seconds);
