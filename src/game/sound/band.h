// Plays a song round and round. Notes and echoes ring on over its end, so the loop has no seam.
#pragma once

#include "sound/mixer.h"
#include "sound/songs.h"
#include "sound/space.h"

enum {
    BAND_NOTES = 48
};

typedef struct {
    const instrument *instrument; // NULL when free
    note note;
    float pan;
} band_note;

typedef struct {
    song song;
    int step, step_frames, frames_left; // of the step
    band_note notes[BAND_NOTES];
    int notes_dropped;
    int played[PARTS]; // since the top of the song
    float dip, dip_goal;
    float offsets[MUSIC_LAYERS][2];
    space spaces[MUSIC_LAYERS];
} band;

void band_start(band *b, const song *s);

// `count` is a multiple of NOTE_BLOCK_FRAMES.
void band_render(band *b, music_frame *frames, int count);
