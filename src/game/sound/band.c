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
    b->song = s;
    int frames = SOUND_RATE * 60 / (s->beats_a_minute * 4);
    b->step_frames = frames - frames % NOTE_BLOCK_FRAMES;
}

// From 0, or -1 for a rest or a hold.
static int degree_of(char written) {
    if (written >= 'a')
        return written - 'a' + 7;
    return written >= '1' ? written - '1' : -1;
}

static int semitones_of(int degree) {
    static const int minor[7] = {0, 2, 3, 5, 7, 8, 10};
    return degree / 7 * 12 + minor[degree % 7];
}

static void strike(band *b, part which, int semitones, int steps) {
    const instrument *in = &instruments[which];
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
    int key = b->song->key_semitones;
    strike(b, PART_PAD, key + semitones_of(root) - 12, BAR_STEPS);
    for (int i = 1; i < CHORD_NOTES; i++)
        strike(b, PART_PAD, key + semitones_of((root + 2 * i - 2) % 7), BAR_STEPS);
}

static void play_written(band *b, part which, const char *written, int root) {
    int degree = degree_of(*written), key = b->song->key_semitones;
    if (degree < 0)
        return;
    int semitones = which < PART_TOM ? 0 : key + semitones_of(degree);
    if (which == PART_BASS || which == PART_ARPEGGIO) {
        // The upper roots drop an octave, where that leaves them above what speakers can play.
        bool drops = key + semitones_of(root) > 6;
        semitones = key + semitones_of(root + degree) - (drops ? 12 : 0);
    }
    strike(b, which, semitones, 1 + (int)strspn(written + 1, "-"));
}

static void play_step(band *b) {
    const song *s = b->song;
    int bar = b->step / BAR_STEPS, step = b->step % BAR_STEPS;
    int root = degree_of(s->chords[bar % TUNE_BARS]);
    if (b->step == 0)
        memset(b->played, 0, sizeof b->played);
    for (part which = 0; which < PARTS; which++) {
        if (!strchr(s->phrases[bar / PHRASE_BARS], instruments[which].initial) ||
            (which == PART_TOM && bar % PHRASE_BARS != PHRASE_BARS - 1))
            continue;
        if (which == PART_LEAD)
            play_written(b, which, s->lead[bar % TUNE_BARS] + step, root);
        else if (which != PART_PAD)
            play_written(b, which, s->bars[which] + step, root);
        else if (step == 0)
            strike_chord(b, root);
    }
    b->step = (b->step + 1) % SONG_STEPS;
    b->frames_left = b->step_frames;
}

static void mix_block(band *b, float sides[2][NOTE_BLOCK_FRAMES]) {
    float last_dip = b->dip;
    b->dip = glm_lerp(b->dip, b->dip_goal, DIP_SPEED);
    b->dip_goal = glm_max(b->dip_goal * DIP_RECOVERY, 1e-6f);

    float echo[NOTE_BLOCK_FRAMES] = {0}, hall[NOTE_BLOCK_FRAMES] = {0}, block[NOTE_BLOCK_FRAMES];
    for (band_note *n = b->notes; n < b->notes + BAND_NOTES; n++) {
        if (n->instrument && !note_render(&n->note, block))
            n->instrument = NULL;
        const instrument *in = n->instrument;
        if (!in)
            continue;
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
    space_echo(&b->space, ECHO_STEPS * b->step_frames, echo, sides);
    space_hall(&b->space, hall, sides);
}

// Rounds off the rare peak, and reaches full scale only at one and a half.
static float softened(float value) {
    value = glm_clamp(value, -1.5f, 1.5f);
    return value - value * value * value * (4.0f / 27);
}

void band_render(band *b, int16_t *samples, int frames) {
    for (int done = 0; done < frames; done += NOTE_BLOCK_FRAMES) {
        if (b->frames_left == 0)
            play_step(b);
        b->frames_left -= NOTE_BLOCK_FRAMES;
        float sides[2][NOTE_BLOCK_FRAMES] = {{0}};
        mix_block(b, sides);
        for (int i = 0; i < NOTE_BLOCK_FRAMES; i++)
            for (int side = 0; side < 2; side++)
                *samples++ = sample_of(softened(without_offset(sides[side][i], &b->offsets[side])));
    }
}
