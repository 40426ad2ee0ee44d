// Adds up the effects and the music. The game's thread gives it orders, and the device's renders
// it. Every change of gain is spread over the next stretch that is rendered, so that none clicks.
#pragma once

#include "basics/floats.h"
#include "sound/sound.h"

// How full scale is shared out, so that the sum of everything cannot clip.
#define MUSIC_HEADROOM 0.24f
#define HUM_HEADROOM 0.15f
#define EFFECTS_HEADROOM 0.58f

enum {
    EFFECT_CHANNELS = 48,
    MIXER_CHANNELS = EFFECT_CHANNELS + MAX_HOLES, // the hums' come last
    MUSIC_QUEUE_FRAMES = 192 * 1024,
};

typedef struct mixer mixer;

// Mono. The samples must last as long as the mixer.
typedef struct {
    const int16_t *samples;
    int frames;
    bool loops;
} recording;

typedef struct {
    float gain, pan, semitones;
} tuning;

// Returns NULL when out of memory.
mixer *mixer_create(void);
void mixer_destroy(mixer *m);

void mixer_play(mixer *m, int number, recording r, tuning t);
void mixer_tune(mixer *m, int number, tuning t);
void mixer_fade_out(mixer *m, int number);

// The frame of its recording that a channel has reached, or -1 once it has ended.
int mixer_position(mixer *m, int number);

typedef struct {
    int queued_frames;
    bool silent; // and so waiting where it is
} music_state;

music_state mixer_music(mixer *m);
void mixer_set_music_gain(mixer *m, float gain);
void mixer_drop_music(mixer *m);

// Takes left and right in turn. There must be room.
void mixer_queue_music(mixer *m, const int16_t *samples, int frames);

// Writes left and right in turn: 1 is full scale.
void mixer_render(mixer *m, float *samples, int frames);

// From -1 at the field's left edge to 1 at its right.
float pan_of(vec position, vec field_size);

// Moves `value` toward `goal` by at most `step`.
static inline float approached(float value, float goal, float step) {
    return glm_clamp(goal, value - step, value + step);
}
