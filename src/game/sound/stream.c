#include "sound/stream.h"

#include "basics/floats.h"

enum {
    BATCH_FRAMES = 1024,
    LEAST_FRAMES = 6 * BATCH_FRAMES, // to start on
    MOST_BATCHES_A_FRAME = 16,
};

#define FADE_SECONDS 0.3f

// The danger at which each layer starts to come in, and is whole.
static const float entries[MUSIC_LAYERS][2] = {{-1, 0}, {0.25f, 0.45f}, {0.6f, 0.8f}};
static const float giving_way = 0.08f; // of the gain, to each upper layer

void stream_release(stream *s) {
    decoder_close(s->decoder);
    s->decoder = NULL;
    s->piece = (piece){0};
}

static bool is_same(piece a, piece b) {
    return a.file == b.file && a.track == b.track && a.for_boss == b.for_boss;
}

static void change_piece(stream *s, piece wanted) {
    stream_release(s);
    mixer_drop_music(s->mixer);
    s->queued_frames = 0;
    s->piece = wanted;
    if (wanted.file) {
        const decoder_desc desc = {wanted.file->contents, 2, .loops = true};
        s->decoder = decoder_open(&desc, NULL);
    } else if (wanted.track != MUSIC_NONE) {
        song written = wanted.for_boss ? song_for_boss(&songs[wanted.track]) : songs[wanted.track];
        band_start(&s->band, &written);
    }
}

static void make(stream *s, music_frame frames[BATCH_FRAMES]) {
    if (!s->piece.file) {
        band_render(&s->band, frames, BATCH_FRAMES);
        return;
    }
    int16_t samples[BATCH_FRAMES][2] = {{0}};
    if (s->decoder)
        decoder_read(s->decoder, samples[0], BATCH_FRAMES);
    for (int i = 0; i < BATCH_FRAMES; i++)
        frames[i] = (music_frame){{{samples[i][0], samples[i][1]}}};
}

// Makes up for what has been played, and a batch more.
static void feed(stream *s) {
    int queued = mixer_music(s->mixer).queued_frames, goal = s->queued_frames + BATCH_FRAMES;
    for (int i = 0; i < MOST_BATCHES_A_FRAME && (queued < goal || queued < LEAST_FRAMES) &&
                    queued + BATCH_FRAMES <= MUSIC_QUEUE_FRAMES;
         i++) {
        music_frame frames[BATCH_FRAMES];
        make(s, frames);
        mixer_queue_music(s->mixer, frames, BATCH_FRAMES);
        queued += BATCH_FRAMES;
    }
    s->queued_frames = queued;
}

static void set_gains(const stream *s) {
    float gains[MUSIC_LAYERS], all = s->level * MUSIC_GAIN;
    for (int n = 0; n < MUSIC_LAYERS; n++) {
        gains[n] = glm_smoothstep(entries[n][0], entries[n][1], s->danger);
        all *= n > 0 ? 1 - giving_way * gains[n] : 1;
    }
    for (int n = 0; n < MUSIC_LAYERS; n++)
        gains[n] *= all;
    mixer_set_music_gains(s->mixer, gains);
}

void stream_update(stream *s, piece wanted, float level, float danger, float elapsed_seconds) {
    if (!is_same(wanted, s->piece) && mixer_music(s->mixer).silent)
        change_piece(s, wanted);
    bool heard = is_same(wanted, s->piece) && (wanted.file || wanted.track != MUSIC_NONE);
    // However long the frame, the fade takes a few steps.
    float step = glm_min(elapsed_seconds / FADE_SECONDS, 0.25f);
    s->level = approached(s->level, heard ? level : 0, step);
    s->danger = approached(s->danger, s->piece.file ? 0 : danger, step);
    if (s->level > 0 && (s->piece.file || s->piece.track != MUSIC_NONE))
        feed(s);
    set_gains(s);
}
