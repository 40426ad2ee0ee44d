// By an enemy's voice. They differ in shape as well as pitch, so that a player knows what has come
// without looking.
#include "sound/recipes.h"

// clang-format off
const recipe spawn_recipes[SPAWN_RECIPES] = {
    // A rising whoop.
    {0.14f, PRIORITY_EVENT, 0.12f, 0.5f, 0, {
        {.patch = {WAVE_SAW, 1, 587, {-1.6f, 0.08f}, .detune_cents = 12, .cutoff_hz = 2400,
            .resonance = 0.4f, .attack_seconds = 0.06f, .seconds = 0.3f}}}},
    // A warble.
    {0.08f, PRIORITY_EVENT, 0.12f, 0.5f, 0, {
        {.patch = {WAVE_SINE, 1, 392, .bell_ratio = 2, .bell_depth = 0.15f, .wobble_hz = 17,
            .vibrato_semitones = 3, .attack_seconds = 0.05f, .seconds = 0.36f}}}},
    // Two low horn notes.
    {0.16f, PRIORITY_EVENT, 0.12f, 0.5f, 0, {
        {.patch = {WAVE_SQUARE, 1, 131, .detune_cents = 15, .cutoff_hz = 600,
            .opening = {2, 0.06f}, .attack_seconds = 0.01f, .seconds = 0.16f}, .notes = 2,
            .step_seconds = 0.13f, .semitones = {0, 7}}}},
    // Three quick chirps.
    {0.11f, PRIORITY_EVENT, 0.12f, 0.5f, 0, {
        {.patch = {WAVE_SINE, 1, 1760, {-1, 0.02f}, .decay_seconds = 0.035f, .seconds = 0.09f},
            .notes = 3, .step_seconds = 0.075f, .semitones = {0, 2, 4}}}},
    // A hiss that rattles.
    {0.16f, PRIORITY_EVENT, 0.12f, 0.5f, 0, {
        {.patch = {WAVE_NOISE, 1, .wobble_hz = 28, .tremolo = 0.9f, .filter = FILTER_BAND,
            .cutoff_hz = 4200, .resonance = 0.75f, .opening = {-1.2f, 0.2f},
            .attack_seconds = 0.1f, .seconds = 0.45f}}}},
    // A bell.
    {0.1f, PRIORITY_EVENT, 0.12f, 0.5f, 0.1f, {
        {.patch = {WAVE_SINE, 1, 698, .bell_ratio = 3.5f, .bell_depth = 0.3f,
            .decay_seconds = 0.13f, .seconds = 0.45f}}}},
    // A growl.
    {0.28f, PRIORITY_EVENT, 0.12f, 0.5f, 0, {
        {.patch = {WAVE_SAW, 1, 73, .detune_cents = 40, .wobble_hz = 22, .tremolo = 0.6f,
            .cutoff_hz = 1700, .resonance = 0.7f, .opening = {-2.5f, 0.15f},
            .attack_seconds = 0.08f, .seconds = 0.5f}}}},
    // A falling run.
    {0.1f, PRIORITY_EVENT, 0.12f, 0.5f, 0, {
        {.patch = {WAVE_SQUARE, 1, 1175, .cutoff_hz = 3500, .decay_seconds = 0.04f,
            .seconds = 0.09f}, .notes = 5, .step_seconds = 0.05f,
            .semitones = {0, -3, -7, -12, -15}}}},
    // Bubbles.
    {0.19f, PRIORITY_EVENT, 0.12f, 0.5f, 0, {
        {.patch = {WAVE_SINE, 1, 330, {-1.5f, 0.025f}, .decay_seconds = 0.04f, .seconds = 0.11f},
            .notes = 4, .step_seconds = 0.07f, .semitones = {0, 7, 3, 10}}}},
    // A dive.
    {0.14f, PRIORITY_EVENT, 0.12f, 0.5f, 0.09f, {
        {.patch = {WAVE_SAW, 1, 196, {3, 0.11f}, .filter = FILTER_BAND, .cutoff_hz = 700,
            .resonance = 0.6f, .opening = {2.5f, 0.15f}, .attack_seconds = 0.02f,
            .seconds = 0.35f}}}},
    // A swelling chord.
    {0.14f, PRIORITY_EVENT, 0.12f, 0.5f, 0, {
        {.patch = {WAVE_SAW, 1, 294, .detune_cents = 16, .cutoff_hz = 3000,
            .opening = {-3, 0.2f}, .attack_seconds = 0.3f, .seconds = 0.5f}, .notes = 3,
            .step_seconds = 0, .semitones = {0, 6, 11}}}},
    // A clank.
    {0.14f, PRIORITY_EVENT, 0.12f, 0.5f, 0.07f, {
        {.patch = {WAVE_SINE, 1, 208, .bell_ratio = 5.19f, .bell_depth = 0.45f,
            .decay_seconds = 0.06f, .seconds = 0.22f}, .notes = 2, .step_seconds = 0.15f,
            .semitones = {0, -2}}}},
};
// clang-format on
