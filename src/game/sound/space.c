#include "sound/space.h"

#include "basics/floats.h"

// Primes, so that the reflections never line up.
static const int hall_frames[HALL_LINES] = {1559, 2203, 2971, 3907};

#define ECHO_FEEDBACK 0.5f
#define HALL_FEEDBACK 0.8f
#define HALL_GAIN 0.3f
#define BRIGHTNESS 0.4f // the share of each frame that a reflection follows
#define FLOOR 1e-12f    // keeps a dying tail out of the denormal numbers, which are slow

void space_echo(space *s, int delay_frames, const float *sent, float sides[2][NOTE_BLOCK_FRAMES]) {
    for (int i = 0; i < NOTE_BLOCK_FRAMES; i++) {
        float *slot = s->echoes[s->echo_at];
        float left = slot[0], right = slot[1];
        s->echo_tone = glm_lerp(s->echo_tone, sent[i] + right * ECHO_FEEDBACK + FLOOR, BRIGHTNESS);
        slot[0] = s->echo_tone;
        slot[1] = left * 0.7f;
        sides[0][i] += left;
        sides[1][i] += right;
        if (++s->echo_at >= delay_frames || s->echo_at >= ECHO_MAX_FRAMES)
            s->echo_at = 0;
    }
}

// Each line feeds all the others through a reflection, which neither gains nor loses energy.
void space_hall(space *s, const float *sent, float sides[2][NOTE_BLOCK_FRAMES]) {
    float *tones = s->hall_tones;
    for (int i = 0; i < NOTE_BLOCK_FRAMES; i++) {
        float sum = 0;
        for (int line = 0; line < HALL_LINES; line++) {
            tones[line] = glm_lerp(tones[line], s->hall[line][s->hall_at[line]], BRIGHTNESS);
            sum += tones[line];
        }
        for (int line = 0; line < HALL_LINES; line++) {
            float reflected = tones[(line + 1) % HALL_LINES] - sum * (2.0f / HALL_LINES);
            s->hall[line][s->hall_at[line]] = sent[i] + reflected * HALL_FEEDBACK + FLOOR;
            if (++s->hall_at[line] == hall_frames[line])
                s->hall_at[line] = 0;
        }
        sides[0][i] += HALL_GAIN * (tones[0] - tones[3]);
        sides[1][i] += HALL_GAIN * (tones[1] - tones[2]);
    }
}
