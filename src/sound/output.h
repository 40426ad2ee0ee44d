// An OpenAL device with its context, and what all our sources share.
#pragma once

#include "sound/sound.h"

#include <AL/al.h>
#include <AL/alc.h>

// How full scale is shared out, so that the sum of everything cannot clip.
#define MUSIC_HEADROOM 0.24f
#define HUM_HEADROOM 0.15f
#define EFFECTS_HEADROOM 0.58f

// Long enough for the mixer, which works in periods of about 20 ms, to have acted on a change.
#define SETTLE_SECONDS 0.05f

typedef struct {
    ALCdevice *device; // NULL when closed
    ALCcontext *context;
} output;

// Prints nothing. A loopback device has no speaker and no clock: output_render drives it.
bool output_open(output *o, bool loopback);
void output_close(output *o);
bool output_is_connected(const output *o);
void output_render(const output *o, float *samples, int frames);

// From -1 at the field's left edge to 1 at its right.
float pan_of(vec position, vec field_size);

void source_pan(ALuint source, float pan);
ALint source_value(ALuint source, ALenum name);

// Moves `value` toward `goal` by at most `step`.
static inline float approached(float value, float goal, float step) {
    return clamped(goal, value - step, value + step);
}
