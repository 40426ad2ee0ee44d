// Feeds the band's music, or a file's, to the mixer. It works seconds ahead, so that a stalled
// frame is not heard, but gets there a little in each frame.
#pragma once

#include "sound/band.h"
#include "sound/bank.h"
#include "sound/decoder.h"
#include "sound/mixer.h"

// A file, or else a track. Zeroed, it is silence.
typedef struct {
    const sound_file *file;
    music_track track;
    bool for_boss;
} piece;

// Zeroed but for its mixer, it is ready.
typedef struct {
    mixer *mixer;
    piece piece;
    float level, danger;
    int queued_frames; // after the last update
    decoder *decoder;
    band band;
} stream;

// Fades toward `level`, from 0 to 1, and waits while that is 0. An old piece fades out first.
// `danger`, from 0 to 1, brings in a track's upper layers.
void stream_update(stream *s, piece wanted, float level, float danger, float elapsed_seconds);

// Lets go of its file. What is queued fades out, and then the piece that is wanted starts afresh.
void stream_release(stream *s);
