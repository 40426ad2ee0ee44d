// Feeds the band's music to the mixer. It works seconds ahead, so that a stalled frame is not
// heard, but gets there a little in each frame.
#pragma once

#include "sound/band.h"
#include "sound/mixer.h"

// Zeroed but for its mixer, it is ready.
typedef struct {
    mixer *mixer;
    music_track track;
    float level;
    int queued_frames; // after the last update
    band band;
} stream;

// Fades toward `level`, from 0 to 1, and waits while that is 0. An old track fades out first.
void stream_update(stream *s, music_track track, float level, float elapsed_seconds);
