#include "sound/stream.h"

#include "basics/floats.h"

enum {
    PIECE_FRAMES = 1024,
    LEAST_FRAMES = 6 * PIECE_FRAMES, // to start on
    MOST_PIECES_A_FRAME = 16,
};

#define FADE_SECONDS 0.3f

static void change_track(stream *s, music_track track) {
    mixer_drop_music(s->mixer);
    s->queued_frames = 0;
    s->track = track;
    if (track != MUSIC_NONE)
        band_start(&s->band, &songs[track]);
}

// Makes up for what has been played, and a piece more.
static void feed(stream *s) {
    int queued = mixer_music(s->mixer).queued_frames, goal = s->queued_frames + PIECE_FRAMES;
    for (int i = 0; i < MOST_PIECES_A_FRAME && (queued < goal || queued < LEAST_FRAMES) &&
                    queued + PIECE_FRAMES <= MUSIC_QUEUE_FRAMES;
         i++) {
        int16_t samples[2 * PIECE_FRAMES];
        band_render(&s->band, samples, PIECE_FRAMES);
        mixer_queue_music(s->mixer, samples, PIECE_FRAMES);
        queued += PIECE_FRAMES;
    }
    s->queued_frames = queued;
}

void stream_update(stream *s, music_track track, float level, float elapsed_seconds) {
    if (track != s->track && mixer_music(s->mixer).silent)
        change_track(s, track);
    if (track != s->track || track == MUSIC_NONE)
        level = 0;
    // However long the frame, the fade takes a few steps.
    s->level = approached(s->level, level, glm_min(elapsed_seconds / FADE_SECONDS, 0.25f));
    if (s->level > 0)
        feed(s);
    mixer_set_music_gain(s->mixer, s->level * MUSIC_HEADROOM);
}
