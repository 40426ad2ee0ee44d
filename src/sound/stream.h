// Feeds the band's music to one source. It works seconds ahead, so that a stalled frame is not
// heard, but gets there a little in each frame.
#pragma once

#include "sound/band.h"
#include "sound/output.h"

enum {
    STREAM_BUFFER_FRAMES = 1024,
    STREAM_BUFFERS = 192,
};

typedef struct {
    ALuint source, buffers[STREAM_BUFFERS];
    int next_buffer;
    music_track track;
    float level, silent_seconds;
    band band;
} stream;

void stream_open(stream *s);
void stream_close(stream *s);

// Fades toward `level`, from 0 to 1, and waits while that is 0. An old track fades out first.
void stream_update(stream *s, music_track track, float level, float elapsed_seconds);
