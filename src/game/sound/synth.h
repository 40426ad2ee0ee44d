// The synthesiser behind every effect and instrument. A patch is one oscillator, or a detuned pair,
// through a swept filter and an envelope; a note is a patch being played. Zero turns a part off.
#pragma once

#include "basics/floats.h"
#include "sound/sound.h"

typedef enum {
    WAVE_SINE,
    WAVE_SAW,
    WAVE_SQUARE,
    WAVE_NOISE,
} waveform;

typedef enum {
    FILTER_LOW,
    FILTER_BAND,
} filter_kind;

// Starts `octaves` away from a frequency, and covers 63% of the way back every `seconds`.
typedef struct {
    float octaves, seconds;
} sweep;

typedef struct {
    waveform wave;
    float gain;
    float hz;
    sweep bend;
    float detune_cents;               // between the pair
    float bell_ratio, bell_depth;     // a sine's phase is modulated at this multiple of its pitch
    float wobble_hz;                  // the rate of the next two
    float vibrato_semitones, tremolo; // a tremolo of 1 dips to silence

    filter_kind filter;
    float cutoff_hz, resonance; // resonance is from 0 to below 1
    sweep opening;

    float attack_seconds;
    float decay_seconds;   // to 37%
    float seconds;         // in all
    float release_seconds; // the last of them, which fade to nothing; default: a third
} patch;

enum {
    // Pitch, filter and level are worked out this often, which keeps libm out of the inner loops.
    NOTE_BLOCK_FRAMES = 32
};

typedef struct {
    patch patch;
    int age_frames;
    float phases[2]; // turns
    float band, low; // the filter's state
    float level;
    uint32_t noise;
} note;

note note_start(const patch *p, float semitones, uint32_t seed);

// Writes the next block. Returns false once the note is over, and then writes nothing.
bool note_render(note *n, float block[NOTE_BLOCK_FRAMES]);

// From -1 to 1.
float noise_next(uint32_t *state);

static inline float pitch_ratio(float semitones) {
    return exp2f(semitones / 12);
}

static inline int frames_in(float seconds) {
    return (int)(seconds * SOUND_RATE);
}

static inline int16_t sample_of(float value) {
    return (int16_t)(glm_clamp(value, -1, 1) * INT16_MAX);
}

// A high-pass at 23 Hz, whose state is `offset`.
static inline float without_offset(float value, float *offset) {
    value -= *offset;
    *offset += 0.003f * value;
    return value;
}
