#include "sound/band.h"

#include "basics/floats.h"

#include <string.h>

enum {
    ECHO_STEPS = 3,
    CHORD_NOTES = 4,
};

#define DIP_DEPTH 0.6f
#define DIP_RECOVERY 0.994f // kept in each block
#define DIP_SPEED 0.2f      // the share of its way that the dip goes in a block

void band_start(band *b, const song *s) {
    memset(b, 0, sizeof *b);
    b->song = *s;
    int frames = SOUND_RATE * 60 / (s->beats_a_minute * 4);
    b->step_frames = frames - frames % NOTE_BLOCK_FRAMES;
}

// From 0, or -1 for a rest or a hold.
static int degree_of(char written) {
    if (written >= 'a')
        return written - 'a' + 7;
    return written >= '1' ? written - '1' : -1;
}

// From A.
static int semitones_of(const song *s, int degree) {
    static const int scales[][7] = {
        [SCALE_MINOR] = {0, 2, 3, 5, 7, 8, 10},    [SCALE_MAJOR] = {0, 2, 4, 5, 7, 9, 11},
        [SCALE_DORIAN] = {0, 2, 3, 5, 7, 9, 10},   [SCALE_PHRYGIAN] = {0, 1, 3, 5, 7, 8, 10},
        [SCALE_HARMONIC] = {0, 2, 3, 5, 7, 8, 11},
    };
    return s->key_semitones + degree / 7 * 12 + scales[s->scale][degree % 7];
}

static void strike(band *b, part which, int semitones, int steps) {
    const instrument *in = which == PART_LEAD ? &solos[b->song.solo] : &instruments[which];
    float pan = b->played[which]++ % 2 ? in->width : -in->width;
    band_note *slot = b->notes, *end = b->notes + BAND_NOTES;
    for (int i = 0; i < LENGTH_OF(in->patches) && in->patches[i].gain > 0; i++) {
        patch p = in->patches[i];
        if (p.seconds == 0)
            p.seconds = (float)(steps * b->step_frames) / SOUND_RATE + p.release_seconds;
        while (slot < end && slot->instrument)
            slot++;
        uint32_t seed = (uint32_t)(b->played[which] * PARTS) + which;
        if (slot < end)
            *slot = (band_note){in, note_start(&p, (float)semitones, seed), pan};
        else
            b->notes_dropped++;
    }
    if (which == PART_KICK)
        b->dip_goal = DIP_DEPTH;
}

// Three notes kept within one octave, so that they move little between chords, over the root.
static void strike_chord(band *b, int root) {
    strike(b, PART_PAD, semitones_of(&b->song, root) - 12, BAR_STEPS);
    for (int i = 1; i < CHORD_NOTES; i++)
        strike(b, PART_PAD, semitones_of(&b->song, (root + 2 * i - 2) % 7), BAR_STEPS);
}

static void play_written(band *b, part which, const char *written, int root) {
    int degree = degree_of(*written);
    if (degree < 0)
        return;
    int semitones = which < PART_TOM ? 0 : semitones_of(&b->song, degree);
    if (which >= PART_BASS && which != PART_LEAD) {
        // The upper roots drop an octave, where that leaves them above what speakers can play.
        bool drops = semitones_of(&b->song, root) > 6;
        semitones = semitones_of(&b->song, root + degree) - (drops ? 12 : 0);
    }
    strike(b, which, semitones, 1 + (int)strspn(written + 1, "-"));
}

static bool plays_in(const song *s, part which, int bar) {
    if (instruments[which].layer > 0)
        return which != PART_CRASH || bar % 2 == 0;
    return strchr(s->phrases[bar / PHRASE_BARS], instruments[which].initial) &&
           (which != PART_TOM || bar % PHRASE_BARS == PHRASE_BARS - 1);
}

static void play_step(band *b) {
    const song *s = &b->song;
    int bar = b->step / BAR_STEPS, step = b->step % BAR_STEPS;
    int root = degree_of(s->chords[bar % TUNE_BARS]);
    if (b->step == 0)
        memset(b->played, 0, sizeof b->played);
    for (part which = 0; which < PARTS; which++) {
        if (!plays_in(s, which, bar))
            continue;
        if (instruments[which].bar)
            play_written(b, which, instruments[which].bar + step, root);
        else if (which == PART_LEAD)
            play_written(b, which, s->lead[bar % TUNE_BARS] + step, root);
        else if (which != PART_PAD)
            play_written(b, which, s->bars[which] + step, root);
        else if (step == 0)
            strike_chord(b, root);
    }
    b->step = (b->step + 1) % SONG_STEPS;
    b->frames_left = b->step_frames;
}

static void mix_block(band *b, int layer, float last_dip, float sides[2][NOTE_BLOCK_FRAMES]) {
    float echo[NOTE_BLOCK_FRAMES] = {0}, hall[NOTE_BLOCK_FRAMES] = {0}, block[NOTE_BLOCK_FRAMES];
    for (band_note *n = b->notes; n < b->notes + BAND_NOTES; n++) {
        const instrument *in = n->instrument;
        if (!in || in->layer != layer)
            continue;
        if (!note_render(&n->note, block)) {
            n->instrument = NULL;
            continue;
        }
        float from = in->gives_way ? 1 - last_dip : 1, to = in->gives_way ? 1 - b->dip : 1;
        float left = sqrtf(1 - n->pan), right = sqrtf(1 + n->pan);
        for (int i = 0; i < NOTE_BLOCK_FRAMES; i++) {
            float value = block[i] * glm_lerp(from, to, (float)i / NOTE_BLOCK_FRAMES);
            sides[0][i] += value * left;
            sides[1][i] += value * right;
            echo[i] += value * in->echo;
            hall[i] += value * in->hall;
        }
    }
    space_echo(&b->spaces[layer], ECHO_STEPS * b->step_frames, echo, sides);
    space_hall(&b->spaces[layer], hall, sides);
}

// Rounds off the rare peak, and reaches full scale only at one and a half.
static float softened(float value) {
    value = glm_clamp(value, -1.5f, 1.5f);
    return value - value * value * value * (4.0f / 27);
}

static void render_layer(band *b, int layer, float last_dip, music_frame *frames) {
    float sides[2][NOTE_BLOCK_FRAMES] = {{0}};
    mix_block(b, layer, last_dip, sides);
    for (int i = 0; i < NOTE_BLOCK_FRAMES; i++)
        for (int side = 0; side < 2; side++)
            frames[i].layers[layer][side] =
                sample_of(softened(without_offset(sides[side][i], &b->offsets[layer][side])));
}

void band_render(band *b, music_frame *frames, int count) {
    for (int done = 0; done < count; done += NOTE_BLOCK_FRAMES) {
        if (b->frames_left == 0)
            play_step(b);
        b->frames_left -= NOTE_BLOCK_FRAMES;
        float last_dip = b->dip;
        b->dip = glm_lerp(b->dip, b->dip_goal, DIP_SPEED);
        b->dip_goal = glm_max(b->dip_goal * DIP_RECOVERY, 1e-6f);
        for (int layer = 0; layer < MUSIC_LAYERS; layer++)
            render_layer(b, layer, last_dip, frames + done);
    }
}
