#include "sound/synth.h"

#include "basics/floats.h"

#define TURN (2 * GLM_PIf)
#define SHORTEST_ATTACK_SECONDS 0.002f // anything quicker is a click
#define HIGHEST_HZ 14000.0f

float noise_next(uint32_t *state) {
    *state = *state * 1664525U + 1013904223U;
    return (float)(*state >> 8) / (float)(1 << 23) - 1;
}

// For turns that are not negative.
static float fraction(float turns) {
    return turns - (float)(int)turns;
}

// A polynomial with zeros in the right places; its overtones are below -60 dB.
static float sine(float turns) {
    float x = 1 - 2 * fraction(turns), square = x * x;
    return x * (1 - square) * (3.13982f + square * (-1.99706f + square * 0.44076f));
}

// The drop is rounded over two frames either side, as a sharp one would alias.
static float saw(float phase, float frames_a_turn) {
    float side = phase < 0.5f ? 1 : -1;
    float frames = glm_min(phase, 1 - phase) * frames_a_turn;
    float outer = glm_max(2 - frames, 0), inner = glm_max(1 - frames, 0);
    outer *= outer;
    inner *= inner;
    return 2 * phase - 1 + side * (outer * outer - 4 * inner * inner) / 12;
}

static float swept(float hz, sweep by, float seconds) {
    if (by.octaves != 0)
        hz *= exp2f(by.octaves * expf(-seconds / by.seconds));
    return glm_min(hz, HIGHEST_HZ);
}

static void add_oscillator(waveform wave, float *phase, float step, float *block) {
    float start = *phase, frames_a_turn = 1 / step;
    for (int i = 0; i < NOTE_BLOCK_FRAMES; i++)
        block[i] += saw(fraction(start + step * (float)i), frames_a_turn);
    if (wave == WAVE_SQUARE)
        for (int i = 0; i < NOTE_BLOCK_FRAMES; i++)
            block[i] -= saw(fraction(start + 0.5f + step * (float)i), frames_a_turn);
    *phase = fraction(start + step * NOTE_BLOCK_FRAMES);
}

// Like a struck bell, it loses its overtones as it fades.
static void add_sine(note *n, float step, float *block) {
    float depth = n->patch.bell_depth * n->level, bell_step = step * n->patch.bell_ratio;
    float phase = n->phases[0] + 1, bell_phase = n->phases[1];
    for (int i = 0; i < NOTE_BLOCK_FRAMES; i++)
        block[i] += sine(phase + step * (float)i + depth * sine(bell_phase + bell_step * (float)i));
    n->phases[0] = fraction(phase + step * NOTE_BLOCK_FRAMES);
    n->phases[1] = fraction(bell_phase + bell_step * NOTE_BLOCK_FRAMES);
}

static void oscillate(note *n, float hz, float *block) {
    const patch *p = &n->patch;
    float step = hz / SOUND_RATE;
    for (int i = 0; i < NOTE_BLOCK_FRAMES; i++)
        block[i] = 0;
    if (p->wave == WAVE_NOISE) {
        for (int i = 0; i < NOTE_BLOCK_FRAMES; i++)
            block[i] = noise_next(&n->noise);
    } else if (p->wave == WAVE_SINE) {
        add_sine(n, step, block);
    } else {
        float spread = pitch_ratio(p->detune_cents / 200);
        add_oscillator(p->wave, &n->phases[0], step * spread, block);
        if (p->detune_cents != 0)
            add_oscillator(p->wave, &n->phases[1], step / spread, block);
    }
}

// A state-variable filter with trapezoid integrators, which is stable however it is swept.
static void filter(note *n, float cutoff_hz, float *block) {
    float slope = tanf(TURN / 2 * cutoff_hz / SOUND_RATE);
    float keep = 1 / (1 + slope * (slope + 1.4f * (1 - n->patch.resonance)));
    float to_band = slope * keep, to_low = slope * to_band;
    float band_state = n->band, low_state = n->low;
    for (int i = 0; i < NOTE_BLOCK_FRAMES; i++) {
        float excess = block[i] - low_state;
        float band = keep * band_state + to_band * excess;
        float low = low_state + to_band * band_state + to_low * excess;
        band_state = 2 * band - band_state;
        low_state = 2 * low - low_state;
        block[i] = n->patch.filter == FILTER_BAND ? band : low;
    }
    n->band = band_state;
    n->low = low_state;
}

static float envelope(const patch *p, float seconds) {
    float attack = glm_max(p->attack_seconds, SHORTEST_ATTACK_SECONDS);
    float release = p->release_seconds > 0 ? p->release_seconds : p->seconds / 3;
    float tail = glm_clamp_zo((p->seconds - seconds) / release);
    float level = glm_min(seconds / attack, 1) * tail * tail;
    if (p->decay_seconds > 0 && seconds > attack)
        level *= expf((attack - seconds) / p->decay_seconds);
    return level;
}

note note_start(const patch *p, float semitones, uint32_t seed) {
    note n = {.patch = *p, .noise = seed * 2654435761U};
    n.patch.hz *= pitch_ratio(semitones);
    // A pair that always began in step would put the same swell on every note.
    if (p->detune_cents != 0)
        n.phases[1] = 0.2f + 0.1f * noise_next(&n.noise);
    return n;
}

bool note_render(note *n, float block[NOTE_BLOCK_FRAMES]) {
    const patch *p = &n->patch;
    if (n->age_frames > 0 && n->level == 0 && n->age_frames >= frames_in(p->seconds))
        return false;
    n->age_frames += NOTE_BLOCK_FRAMES;
    float seconds = (float)n->age_frames / SOUND_RATE;
    float wobble = sine(p->wobble_hz * seconds);
    oscillate(n, swept(p->hz, p->bend, seconds) * pitch_ratio(p->vibrato_semitones * wobble),
              block);
    if (p->cutoff_hz > 0)
        filter(n, swept(p->cutoff_hz, p->opening, seconds), block);

    float level = envelope(p, seconds) * (1 - p->tremolo * (1 - wobble) / 2);
    float from = n->level * p->gain, rise = (level - n->level) * p->gain / NOTE_BLOCK_FRAMES;
    for (int i = 0; i < NOTE_BLOCK_FRAMES; i++)
        block[i] *= from + rise * (float)i;
    n->level = level;
    return true;
}
