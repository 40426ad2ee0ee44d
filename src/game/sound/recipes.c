#include "sound/recipes.h"

// Each begins: peak, priority, gap, variation, echo. A patch begins: wave, gain, Hz, bend.
// clang-format off
static const recipe cue_recipes[CUE_KINDS] = {
    [CUE_SHOT] = {0.085f, PRIORITY_CHATTER, 0.045f, 0.7f, 0, {
        {.patch = {WAVE_SQUARE, 1, 330, {2.2f, 0.03f}, .cutoff_hz = 1200, .opening = {2, 0.04f},
            .decay_seconds = 0.035f, .seconds = 0.13f}},
        {.patch = {WAVE_SINE, 0.6f, 140, {1, 0.02f}, .decay_seconds = 0.025f, .seconds = 0.08f}}}},
    [CUE_HOSTILE_SHOT] = {0.075f, PRIORITY_CHATTER, 0.08f, 1.5f, 0, {
        {.patch = {WAVE_SINE, 1, 440, {0.8f, 0.03f}, .bell_ratio = 1.5f, .bell_depth = 0.25f,
            .decay_seconds = 0.045f, .seconds = 0.17f}},
        {.patch = {WAVE_NOISE, 0.5f, .filter = FILTER_BAND, .cutoff_hz = 1800, .resonance = 0.5f,
            .decay_seconds = 0.02f, .seconds = 0.07f}}}},
    [CUE_HIT] = {0.12f, PRIORITY_CHATTER, 0.055f, 2, 0, {
        {.patch = {WAVE_NOISE, 1, .filter = FILTER_BAND, .cutoff_hz = 2400, .resonance = 0.7f,
            .decay_seconds = 0.014f, .seconds = 0.06f}},
        {.patch = {WAVE_SINE, 0.4f, 330, {1, 0.012f}, .decay_seconds = 0.02f, .seconds = 0.07f}}}},
    [CUE_KILL] = {0.3f, PRIORITY_EVENT, 0.045f, 2, 0, {
        {.patch = {WAVE_NOISE, 1.6f, .cutoff_hz = 350, .opening = {4, 0.11f},
            .decay_seconds = 0.11f, .seconds = 0.5f}},
        {.patch = {WAVE_SINE, 0.45f, 62, {1.8f, 0.04f}, .decay_seconds = 0.09f, .seconds = 0.35f}},
        {.patch = {WAVE_SQUARE, 0.2f, 180, {2.5f, 0.05f}, .cutoff_hz = 2500,
            .decay_seconds = 0.05f, .seconds = 0.2f}}}},
    [CUE_GRAZE] = {0.13f, PRIORITY_EVENT, 0.05f, 1.5f, 0, {
        {.patch = {WAVE_NOISE, 1, .filter = FILTER_BAND, .cutoff_hz = 6500, .resonance = 0.85f,
            .opening = {-0.8f, 0.02f}, .decay_seconds = 0.025f, .seconds = 0.1f}},
        {.patch = {WAVE_SINE, 0.5f, 2640, .decay_seconds = 0.02f, .seconds = 0.08f}}}},
    [CUE_COLLECT] = {0.07f, PRIORITY_CHATTER, 0.06f, 1, 0, {
        {.patch = {WAVE_SINE, 1, 1319, .bell_ratio = 2, .bell_depth = 0.1f,
            .decay_seconds = 0.035f, .seconds = 0.14f}, .notes = 2, .step_seconds = 0.035f,
            .semitones = {0, 5}}}},
    [CUE_BOMB] = {0.55f, PRIORITY_SIGNAL, 0.2f, 0.5f, 0, {
        {.patch = {WAVE_NOISE, 2.2f, .cutoff_hz = 140, .opening = {5.5f, 0.45f},
            .decay_seconds = 0.45f, .seconds = 2}},
        {.patch = {WAVE_SINE, 1, 42, {2.2f, 0.12f}, .decay_seconds = 0.5f, .seconds = 1.8f}},
        {.patch = {WAVE_SAW, 0.22f, 880, {-3.5f, 0.35f}, .detune_cents = 25, .cutoff_hz = 2500,
            .attack_seconds = 0.08f, .decay_seconds = 0.3f, .seconds = 1.2f}}}},
    [CUE_SHIELD] = {0.2f, PRIORITY_EVENT, 0.15f, 0.5f, 0.09f, {
        {.patch = {WAVE_SAW, 1, 440, {-1.5f, 0.06f}, .detune_cents = 20, .filter = FILTER_BAND,
            .cutoff_hz = 2200, .resonance = 0.7f, .opening = {-2.5f, 0.12f},
            .attack_seconds = 0.02f, .decay_seconds = 0.15f, .seconds = 0.45f}}}},
    [CUE_HURT] = {0.22f, PRIORITY_SIGNAL, 0.1f, 0, 0, {
        {.patch = {WAVE_SQUARE, 1, 1245, {0.5f, 0.02f}, .detune_cents = 60, .cutoff_hz = 4000,
            .seconds = 0.06f}, .notes = 3, .step_seconds = 0.055f, .semitones = {0, -6, 0}}}},
    [CUE_DEATH] = {0.55f, PRIORITY_SIGNAL, 0.3f, 0.3f, 0, {
        {.patch = {WAVE_NOISE, 2, .cutoff_hz = 180, .opening = {5, 0.38f},
            .decay_seconds = 0.38f, .seconds = 1.8f}},
        {.patch = {WAVE_SINE, 0.9f, 40, {2, 0.1f}, .decay_seconds = 0.35f, .seconds = 1.4f}},
        {.patch = {WAVE_SAW, 0.4f, 55, {4, 0.4f}, .detune_cents = 35, .wobble_hz = 14,
            .tremolo = 0.7f, .cutoff_hz = 1800, .decay_seconds = 0.45f, .seconds = 1.5f}}}},
    [CUE_RESPAWN] = {0.22f, PRIORITY_SIGNAL, 0.3f, 0, 0.12f, {
        {.patch = {WAVE_SAW, 0.5f, 440, {-2, 0.12f}, .detune_cents = 14, .cutoff_hz = 3500,
            .opening = {-3, 0.2f}, .attack_seconds = 0.25f, .seconds = 0.5f}},
        {.patch = {WAVE_SINE, 1, 880, .bell_ratio = 2, .bell_depth = 0.15f,
            .decay_seconds = 0.12f, .seconds = 0.45f}, .delay_seconds = 0.25f, .notes = 2,
            .step_seconds = 0.08f, .semitones = {0, 7}}}},
    [CUE_EXTRA] = {0.28f, PRIORITY_SIGNAL, 0.3f, 0, 0.13f, {
        {.patch = {WAVE_SQUARE, 1, 523, .detune_cents = 8, .cutoff_hz = 3500,
            .decay_seconds = 0.09f, .seconds = 0.3f}, .notes = 7, .step_seconds = 0.06f,
            .semitones = {0, 4, 7, 12, 16, 19, 24}}}},
    [CUE_HOLE_SPAWN] = {0.4f, PRIORITY_EVENT, 0.2f, 1, 0, {
        {.patch = {WAVE_SAW, 1, 49, {2, 0.3f}, .detune_cents = 30, .cutoff_hz = 220,
            .resonance = 0.7f, .opening = {3, 0.4f}, .attack_seconds = 0.35f, .seconds = 1.2f}},
        {.patch = {WAVE_NOISE, 1.5f, .filter = FILTER_BAND, .cutoff_hz = 200, .resonance = 0.7f,
            .opening = {4, 0.5f}, .attack_seconds = 0.5f, .seconds = 1.1f}}}},
    [CUE_HOLE_HIT] = {0.12f, PRIORITY_CHATTER, 0.07f, 1.5f, 0, {
        {.patch = {WAVE_SINE, 1, 147, {0.7f, 0.04f}, .bell_ratio = 2.76f, .bell_depth = 0.5f,
            .decay_seconds = 0.08f, .seconds = 0.3f}}}},
    [CUE_HOLE_FEED] = {0.17f, PRIORITY_EVENT, 0.1f, 2, 0, {
        {.patch = {WAVE_SAW, 1, 65, {2, 0.07f}, .cutoff_hz = 250, .resonance = 0.8f,
            .opening = {3, 0.07f}, .attack_seconds = 0.03f, .seconds = 0.28f}}}},
    [CUE_HOLE_BURST] = {0.48f, PRIORITY_SIGNAL, 0.15f, 1, 0, {
        {.patch = {WAVE_NOISE, 2, .cutoff_hz = 200, .opening = {5, 0.28f},
            .decay_seconds = 0.28f, .seconds = 1.3f}},
        {.patch = {WAVE_SINE, 1, 45, {2.5f, 0.07f}, .decay_seconds = 0.3f, .seconds = 1.2f}},
        {.patch = {WAVE_SINE, 0.45f, 660, {-2.5f, 0.25f}, .bell_ratio = 1.41f,
            .bell_depth = 0.5f, .decay_seconds = 0.25f, .seconds = 1}}}},
    [CUE_WARNING] = {0.4f, PRIORITY_SIGNAL, 0.8f, 0, 0.14f, {
        {.patch = {WAVE_SAW, 1, 330, {-0.5f, 0.07f}, .detune_cents = 18, .cutoff_hz = 1800,
            .resonance = 0.4f, .attack_seconds = 0.03f, .seconds = 0.36f}, .notes = 3,
            .step_seconds = 0.38f, .semitones = {0, 0, 5}},
        {.patch = {WAVE_SQUARE, 0.6f, 82.5f, .cutoff_hz = 500, .attack_seconds = 0.03f,
            .seconds = 0.36f}, .notes = 3, .step_seconds = 0.38f, .semitones = {0, 0, 5}}}},
    [CUE_TIMER] = {0.18f, PRIORITY_SIGNAL, 0.2f, 0, 0.08f, {
        {.patch = {WAVE_SINE, 1, 1760, .bell_ratio = 1, .bell_depth = 0.08f,
            .decay_seconds = 0.05f, .seconds = 0.14f}}}},
    [CUE_CAPTURE] = {0.3f, PRIORITY_SIGNAL, 0.4f, 0, 0.15f, {
        {.patch = {WAVE_SINE, 1, 880, .bell_ratio = 3, .bell_depth = 0.15f,
            .decay_seconds = 0.2f, .seconds = 0.7f}, .notes = 5, .step_seconds = 0.07f,
            .semitones = {0, 7, 12, 14, 19}},
        {.patch = {WAVE_SAW, 0.25f, 220, .detune_cents = 14, .cutoff_hz = 1800,
            .attack_seconds = 0.05f, .decay_seconds = 0.4f, .seconds = 1}, .notes = 3,
            .step_seconds = 0, .semitones = {0, 7, 12}}}},
    [CUE_BOSS_DEATH] = {0.58f, PRIORITY_SIGNAL, 0.5f, 0, 0, {
        {.patch = {WAVE_NOISE, 1.2f, .cutoff_hz = 300, .opening = {4, 0.1f},
            .decay_seconds = 0.1f, .seconds = 0.45f}, .notes = 5, .step_seconds = 0.13f,
            .semitones = {0, 0, 0, 0, 0}},
        {.patch = {WAVE_SINE, 0.5f, 60, {1.5f, 0.04f}, .decay_seconds = 0.08f, .seconds = 0.3f},
            .notes = 5, .step_seconds = 0.13f, .semitones = {0, 2, 4, 6, 8}},
        {.patch = {WAVE_NOISE, 2.4f, .cutoff_hz = 120, .opening = {6, 0.5f},
            .decay_seconds = 0.5f, .seconds = 2.2f}, .delay_seconds = 0.7f},
        {.patch = {WAVE_SINE, 1, 38, {2.4f, 0.13f}, .decay_seconds = 0.6f, .seconds = 2.1f},
            .delay_seconds = 0.7f}}},
    // Late, so as to follow the explosion.
    [CUE_GAME_OVER] = {0.27f, PRIORITY_SIGNAL, 1, 0, 0.2f, {
        {.patch = {WAVE_SAW, 1, 440, .detune_cents = 14, .cutoff_hz = 700, .opening = {2, 0.25f},
            .attack_seconds = 0.02f, .decay_seconds = 0.35f, .seconds = 0.8f},
            .delay_seconds = 0.5f, .notes = 4, .step_seconds = 0.28f, .semitones = {7, 3, 2, 0}},
        {.patch = {WAVE_SAW, 0.7f, 110, .detune_cents = 12, .cutoff_hz = 600,
            .attack_seconds = 0.15f, .seconds = 1.2f}, .delay_seconds = 1.34f, .notes = 2,
            .step_seconds = 0, .semitones = {0, 7}}}},
    [CUE_VICTORY] = {0.32f, PRIORITY_SIGNAL, 1, 0, 0.18f, {
        {.patch = {WAVE_SAW, 1, 523, .detune_cents = 12, .cutoff_hz = 2200,
            .opening = {1.3f, 0.1f}, .decay_seconds = 0.16f, .seconds = 0.35f},
            .delay_seconds = 0.4f, .notes = 6, .step_seconds = 0.13f,
            .semitones = {-5, 0, 4, 7, 4, 7}},
        {.patch = {WAVE_SAW, 0.55f, 262, .detune_cents = 14, .cutoff_hz = 3000,
            .attack_seconds = 0.03f, .decay_seconds = 0.9f, .seconds = 1.4f},
            .delay_seconds = 1.2f, .notes = 4, .step_seconds = 0.02f,
            .semitones = {0, 7, 16, 24}}}},
    [CUE_NAMED] = {.peak = 0.4f, .priority = PRIORITY_EVENT, .gap_seconds = 0.045f},
};

static const recipe menu_recipes[MENU_SOUNDS] = {
    [MENU_SOUND_MOVE] = {0.12f, PRIORITY_SIGNAL, 0.03f, 0.15f, 0, {
        {.patch = {WAVE_SINE, 1, 880, {0.15f, 0.01f}, .bell_ratio = 2, .bell_depth = 0.12f,
            .decay_seconds = 0.025f, .seconds = 0.09f}}}},
    [MENU_SOUND_ACCEPT] = {0.16f, PRIORITY_SIGNAL, 0.05f, 0, 0.08f, {
        {.patch = {WAVE_SQUARE, 1, 659, .cutoff_hz = 3000, .decay_seconds = 0.05f,
            .seconds = 0.18f}, .notes = 3, .step_seconds = 0.045f, .semitones = {0, 5, 12}}}},
    [MENU_SOUND_BACK] = {0.14f, PRIORITY_SIGNAL, 0.05f, 0, 0, {
        {.patch = {WAVE_SQUARE, 1, 494, .cutoff_hz = 1600, .decay_seconds = 0.05f,
            .seconds = 0.18f}, .notes = 2, .step_seconds = 0.06f, .semitones = {0, -7}}}},
};
// clang-format on

const recipe *recipe_at(int number) {
    if (number >= FIRST_MENU_RECIPE)
        return &menu_recipes[number - FIRST_MENU_RECIPE];
    if (number >= FIRST_SCRIPT_RECIPE)
        return &script_recipes[number - FIRST_SCRIPT_RECIPE];
    if (number >= FIRST_SPAWN_RECIPE)
        return &spawn_recipes[number - FIRST_SPAWN_RECIPE];
    return number == CUE_SPAWN ? spawn_recipes : &cue_recipes[number];
}

int recipe_named(int word) {
    if (word < 0 || word + 1 >= FIRST_MENU_RECIPE)
        return -1;
    return word < CUE_NAMED ? word : word + 1;
}
