// Sounds that the rules never play by themselves, for scripts to name.
#include "sound/recipes.h"

// clang-format off
const recipe script_recipes[SCRIPT_RECIPES] = {
    // charge
    {0.3f, PRIORITY_SIGNAL, 0.3f, 0, 0, {
        {.patch = {WAVE_SAW, 1, 988, {-3, 0.45f}, .detune_cents = 22, .wobble_hz = 19,
            .tremolo = 0.5f, .cutoff_hz = 4200, .resonance = 0.55f, .opening = {-3.5f, 0.45f},
            .attack_seconds = 0.85f, .seconds = 1, .release_seconds = 0.08f}},
        {.patch = {WAVE_NOISE, 0.8f, .filter = FILTER_BAND, .cutoff_hz = 5000, .resonance = 0.7f,
            .opening = {-3, 0.4f}, .attack_seconds = 0.9f, .seconds = 1,
            .release_seconds = 0.08f}}}},
    // laser
    {0.26f, PRIORITY_EVENT, 0.12f, 0.7f, 0, {
        {.patch = {WAVE_SAW, 1, 147, {3.5f, 0.04f}, .detune_cents = 45, .wobble_hz = 40,
            .tremolo = 0.35f, .cutoff_hz = 1500, .resonance = 0.65f, .opening = {2.3f, 0.2f},
            .decay_seconds = 0.35f, .seconds = 0.7f}},
        {.patch = {WAVE_SINE, 0.35f, 1760, {1, 0.06f}, .bell_ratio = 0.5f, .bell_depth = 0.3f,
            .decay_seconds = 0.15f, .seconds = 0.5f}}}},
    // power_up
    {0.22f, PRIORITY_SIGNAL, 0.2f, 0, 0.09f, {
        {.patch = {WAVE_SQUARE, 1, 392, {-0.2f, 0.02f}, .cutoff_hz = 3800,
            .decay_seconds = 0.06f, .seconds = 0.16f}, .notes = 6, .step_seconds = 0.04f,
            .semitones = {0, 7, 5, 12, 10, 17}}}},
    // chime
    {0.16f, PRIORITY_EVENT, 0.08f, 0, 0.13f, {
        {.patch = {WAVE_SINE, 1, 1568, .bell_ratio = 4, .bell_depth = 0.09f,
            .decay_seconds = 0.22f, .seconds = 0.8f}, .notes = 2, .step_seconds = 0.012f,
            .semitones = {0, 7}}}},
    // thud
    {0.42f, PRIORITY_EVENT, 0.08f, 1, 0, {
        {.patch = {WAVE_SINE, 1, 55, {1.8f, 0.035f}, .decay_seconds = 0.13f, .seconds = 0.5f}},
        {.patch = {WAVE_NOISE, 1.2f, .cutoff_hz = 260, .opening = {2.5f, 0.03f},
            .decay_seconds = 0.07f, .seconds = 0.3f}}}},
    // sling
    {0.32f, PRIORITY_SIGNAL, 0.15f, 0.5f, 0.11f, {
        {.patch = {WAVE_NOISE, 2, .filter = FILTER_BAND, .cutoff_hz = 350, .resonance = 0.8f,
            .opening = {3.6f, 0.16f}, .attack_seconds = 0.07f, .seconds = 0.5f}},
        {.patch = {WAVE_SINE, 0.7f, 73, {2.6f, 0.1f}, .bell_ratio = 1.5f, .bell_depth = 0.3f,
            .attack_seconds = 0.02f, .decay_seconds = 0.22f, .seconds = 0.55f}}}},
};
// clang-format on
