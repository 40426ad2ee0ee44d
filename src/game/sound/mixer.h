// Adds up the effects and the music, and limits their peaks. The game's thread gives it orders,
// and the device's renders it. Every change of gain is spread over the next stretch that is
// rendered, so that none clicks.
#pragma once

#include "basics/floats.h"
#include "sound/sound.h"

// With the default volumes these put a fight near -16 LUFS. The limiter takes care of the peaks.
#define MUSIC_GAIN 1.7f
#define HUM_GAIN 0.4f
#define EFFECTS_GAIN 2.6f

enum {
    EFFECT_CHANNELS = 48,
    MIXER_CHANNELS = EFFECT_CHANNELS + MAX_HOLES, // the hums' come last
    MUSIC_QUEUE_FRAMES = 192 * 1024,
    MUSIC_LAYERS = 3,
};

// The layers are queued apart and mixed only as they are played, so that they can come and go at
// once, however far ahead the music has been made.
typedef struct {
    int16_t layers[MUSIC_LAYERS][2];
} music_frame;

typedef struct mixer mixer;

// Mono. The samples must last as long as they play.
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
void mixer_set_music_gains(mixer *m, const float gains[MUSIC_LAYERS]);
void mixer_drop_music(mixer *m);

// There must be room.
void mixer_queue_music(mixer *m, const music_frame *frames, int count);

// Writes left and right in turn: 1 is full scale.
void mixer_render(mixer *m, float *samples, int frames);

// From -1 at the field's left edge to 1 at its right.
float pan_of(vec position, vec field_size);

// Moves `value` toward `goal` by at most `step`.
static inline float approached(float value, float goal, float step) {
    return glm_clamp(goal, value - step, value + step);
}
