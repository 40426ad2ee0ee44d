#include "sound/stream.h"

enum {
    LEAST_BUFFERS = 6, // to start on
    MOST_BUFFERS_A_FRAME = 16,
};

#define FADE_SECONDS 0.3f

void stream_open(stream *s) {
    s->next_buffer = 0;
    s->track = MUSIC_NONE;
    s->level = 0;
    s->silent_seconds = SETTLE_SECONDS;
    alGenSources(1, &s->source);
    alGenBuffers(STREAM_BUFFERS, s->buffers);
}

void stream_close(stream *s) {
    alDeleteSources(1, &s->source);
    alDeleteBuffers(STREAM_BUFFERS, s->buffers);
}

static void change_track(stream *s, music_track track) {
    alSourceStop(s->source);
    alSourcei(s->source, AL_BUFFER, 0);
    s->track = track;
    if (track != MUSIC_NONE)
        band_start(&s->band, &songs[track]);
}

// The queue is first in, first out, so the buffers can be taken in a ring.
static void queue_one(stream *s) {
    int16_t samples[2 * STREAM_BUFFER_FRAMES];
    band_render(&s->band, samples, STREAM_BUFFER_FRAMES);
    ALuint buffer = s->buffers[s->next_buffer];
    s->next_buffer = (s->next_buffer + 1) % STREAM_BUFFERS;
    alBufferData(buffer, AL_FORMAT_STEREO16, samples, sizeof samples, SOUND_RATE);
    alSourceQueueBuffers(s->source, 1, &buffer);
}

static void feed(stream *s) {
    // The state is read first. Should the source run dry after that, the next frame restarts it;
    // the other way round, a restart could play buffers that have been heard.
    ALint state = source_value(s->source, AL_SOURCE_STATE);
    ALuint played[STREAM_BUFFERS];
    int processed = source_value(s->source, AL_BUFFERS_PROCESSED);
    if (processed > 0)
        alSourceUnqueueBuffers(s->source, processed, played);

    int queued = source_value(s->source, AL_BUFFERS_QUEUED);
    int goal = queued + (processed < MOST_BUFFERS_A_FRAME ? processed + 1 : MOST_BUFFERS_A_FRAME);
    for (; (queued < goal || queued < LEAST_BUFFERS) && queued < STREAM_BUFFERS; queued++)
        queue_one(s);
    if (state != AL_PLAYING)
        alSourcePlay(s->source);
}

void stream_update(stream *s, music_track track, float level, float elapsed_seconds) {
    s->silent_seconds = s->level > 0 ? 0 : s->silent_seconds + elapsed_seconds;
    bool silent = s->silent_seconds >= SETTLE_SECONDS;
    if (silent && track != s->track)
        change_track(s, track);
    if (track != s->track || track == MUSIC_NONE)
        level = 0;
    if (silent && level == 0) {
        alSourcePause(s->source);
        return;
    }
    // However long the frame, the fade takes a few steps.
    s->level = approached(s->level, level, lesser(elapsed_seconds / FADE_SECONDS, 0.25f));
    alSourcef(s->source, AL_GAIN, s->level * MUSIC_HEADROOM);
    feed(s);
}
