// The music's room: an echo that crosses from side to side, and a hall.
#pragma once

#include "sound/synth.h"

enum {
    ECHO_MAX_FRAMES = SOUND_RATE / 2,
    HALL_LINES = 4,
    HALL_MAX_FRAMES = 4096,
};

// Zeroed, it is silent.
typedef struct {
    float echoes[ECHO_MAX_FRAMES][2];
    int echo_at;
    float echo_tone;
    float hall[HALL_LINES][HALL_MAX_FRAMES];
    int hall_at[HALL_LINES];
    float hall_tones[HALL_LINES];
} space;

// Each takes a block of what is sent to it, and adds its answer to the two sides.
void space_echo(space *s, int delay_frames, const float *sent, float sides[2][NOTE_BLOCK_FRAMES]);
void space_hall(space *s, const float *sent, float sides[2][NOTE_BLOCK_FRAMES]);
