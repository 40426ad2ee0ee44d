// Plays effects on the mixer's channels. Four things keep a storm of them in hand: each take
// has a least gap between starts, and a few voices at most; the least important voice gives way;
// and all are turned down together when their peaks could add up to more than their headroom.
#pragma once

#include "sound/clip.h"
#include "sound/mixer.h"

enum {
    AUDIBLE_VOICES = 20,
    VOICES_A_TAKE = 4,
    VOICES = EFFECT_CHANNELS,          // the rest are for those that are fading out
    TAKES = RECIPES + MAX_SOUND_FILES, // numbered as the recipes, and then as the bank's files
};

typedef enum {
    VOICE_FREE,
    VOICE_PLAYING,
    VOICE_FADING,
} voice_state;

typedef struct {
    voice_state state;
    int recipe, take;
    tuning tuning; // before the squeeze and the volume
    float load;    // the highest level that it has yet to reach
} voice;

typedef struct {
    int16_t *samples;
    outline outline; // with no frames until it is rendered
    float rest_seconds;
} take;

typedef struct {
    mixer *mixer;
    const sound_bank *bank; // may be NULL
    voice voices[VOICES];
    take takes[TAKES];
    float volume, squeeze;
    uint32_t noise;
    clip *workspace;
} voices;

typedef struct {
    int recipe; // gives its place in the mix
    int take;   // gives its sound
    float gain, pan, semitones;
} voice_request;

void voices_open(voices *v, mixer *m, clip *workspace);
void voices_close(voices *v);

// Ends whatever came from the last bank. The new one may be NULL.
void voices_use(voices *v, const sound_bank *bank);

void voices_start(voices *v, voice_request request);

// Fades all but the menus' sounds.
void voices_hush(voices *v);

// Also renders one of the takes that nothing has asked for yet.
void voices_update(voices *v, float volume, float elapsed_seconds);
