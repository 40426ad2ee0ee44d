#include "listening.h"
#include "sound/clip.h"

#define TURN 6.283185307179586

static clip first, second;

static void every_clip_starts_and_ends_at_rest_and_has_no_offset(void **state) {
    (void)state;
    for (int number = 0; number < RECIPES; number++) {
        if (number == CUE_NAMED)
            continue;
        clip_render(&first, recipe_at(number));
        int frames = first.outline.frames;
        assert_in_range(frames, SOUND_RATE / 20, CLIP_MAX_FRAMES - NOTE_BLOCK_FRAMES);
        heard h = {0};
        for (int i = 0; i < frames; i++) {
            double value = first.samples[i] / 32767.0;
            assert_true(fabs(value) <= (double)outline_peak_from(&first.outline, i) + 1e-4);
            hear(&h, value, value);
        }
        assert_between(h.peak, 0.999, 1);
        assert_between(h.sum / frames, -0.001, 0.001);
        assert_int_equal(first.samples[0], 0);
        assert_int_equal(first.samples[frames - 1], 0);
    }
}

// How alike two clips' opening fifths of a second are, from -1 to 1.
static double likeness(const clip *a, const clip *b) {
    heard h = {0};
    double product = 0;
    for (int i = 0; i < SOUND_RATE / 5; i++) {
        hear(&h, a->samples[i], b->samples[i]);
        product += a->samples[i] * b->samples[i];
    }
    return product / sqrt(h.energy[0] * h.energy[1]);
}

static void no_two_enemies_spawn_with_the_same_sound(void **state) {
    (void)state;
    for (int a = 1; a < SPAWN_RECIPES; a++) {
        clip_render(&first, &spawn_recipes[a]);
        for (int b = 0; b < a; b++) {
            clip_render(&second, &spawn_recipes[b]);
            assert_between(likeness(&first, &second), -0.3, 0.3);
        }
    }
}

// Over the clip's second tenth of a second.
static double amplitude_at(const clip *c, double hz) {
    const int frames = SOUND_RATE / 10;
    double real = 0, imaginary = 0;
    for (int i = 0; i < frames; i++) {
        double value = c->samples[frames + i] * (1 - cos(TURN * i / frames));
        real += value * cos(TURN * hz * i / SOUND_RATE);
        imaginary += value * sin(TURN * hz * i / SOUND_RATE);
    }
    return hypot(real, imaginary);
}

// Overtones past half the rate fold back. With a sharp edge they would be at about -26 dB.
static void a_high_unfiltered_note_is_in_tune_and_does_not_alias(void **state) {
    (void)state;
    const int hz = 2090;
    for (waveform wave = WAVE_SINE; wave <= WAVE_SQUARE; wave++) {
        clip_render(&first, &(recipe){.layers = {{.patch = {wave, 1, (float)hz, .seconds = 1}}}});
        double tone = amplitude_at(&first, hz);
        assert_between(amplitude_at(&first, hz * 1.01) / tone, 0, 0.05);
        for (int overtone = 16; overtone < 30; overtone++)
            assert_between(20 * log10(amplitude_at(&first, SOUND_RATE - overtone * hz) / tone),
                           -400, -55);
        if (wave == WAVE_SINE)
            assert_between(20 * log10(amplitude_at(&first, 3 * hz) / tone), -400, -60);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_clip_starts_and_ends_at_rest_and_has_no_offset),
        cmocka_unit_test(no_two_enemies_spawn_with_the_same_sound),
        cmocka_unit_test(a_high_unfiltered_note_is_in_tune_and_does_not_alias),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
