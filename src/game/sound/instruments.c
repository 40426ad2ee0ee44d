#include "sound/songs.h"

// clang-format off
const instrument instruments[PARTS] = {
    [PART_KICK] = {'k', .patches = {
        {WAVE_SINE, 0.5f, 50, {2, 0.025f}, .decay_seconds = 0.11f, .seconds = 0.32f},
        {WAVE_NOISE, 0.12f, .cutoff_hz = 3000, .decay_seconds = 0.006f, .seconds = 0.03f}}},
    [PART_SNARE] = {'s', .patches = {
        {WAVE_NOISE, 0.6f, .filter = FILTER_BAND, .cutoff_hz = 2200, .opening = {0.8f, 0.05f},
            .decay_seconds = 0.09f, .seconds = 0.28f},
        {WAVE_SINE, 0.2f, 185, {0.6f, 0.015f}, .decay_seconds = 0.05f, .seconds = 0.18f}},
        .hall = 0.7f},
    [PART_HAT] = {'h', .patches = {
        {WAVE_NOISE, 0.12f, .filter = FILTER_BAND, .cutoff_hz = 9000, .resonance = 0.6f,
            .decay_seconds = 0.035f, .release_seconds = 0.03f}},
        .width = 0.3f, .hall = 0.1f},
    [PART_TOM] = {'t', .patches = {
        {WAVE_SINE, 0.26f, 110, {0.8f, 0.06f}, .decay_seconds = 0.11f, .seconds = 0.35f}},
        .width = 0.4f, .hall = 0.5f},
    [PART_BASS] = {'b', .patches = {
        {WAVE_SAW, 0.2f, 55, .cutoff_hz = 330, .resonance = 0.4f, .opening = {2.4f, 0.07f},
            .attack_seconds = 0.004f, .release_seconds = 0.02f}},
        .gives_way = true},
    [PART_ARPEGGIO] = {'a', .patches = {
        {WAVE_SQUARE, 0.085f, 220, .cutoff_hz = 900, .resonance = 0.4f, .opening = {2.3f, 0.06f},
            .decay_seconds = 0.11f, .release_seconds = 0.08f}},
        .width = 0.55f, .echo = 0.45f, .hall = 0.3f, .gives_way = true},
    [PART_PAD] = {'p', .patches = {
        {WAVE_SAW, 0.042f, 220, .detune_cents = 16, .cutoff_hz = 1900, .opening = {-1.3f, 0.6f},
            .attack_seconds = 0.15f, .release_seconds = 0.45f}},
        .width = 0.7f, .hall = 0.6f, .gives_way = true},
    [PART_LEAD] = {'l'},

    [PART_SHAKER] = {.layer = 1, .bar = "11.111.111.111.1", .patches = {
        {WAVE_NOISE, 0.19f, .filter = FILTER_BAND, .cutoff_hz = 6200, .resonance = 0.4f,
            .attack_seconds = 0.008f, .decay_seconds = 0.02f, .seconds = 0.07f}},
        .width = 0.75f},
    [PART_CLAP] = {.layer = 1, .bar = "....1..1....1...", .patches = {
        {WAVE_NOISE, 0.5f, .wobble_hz = 75, .tremolo = 0.7f, .filter = FILTER_BAND,
            .cutoff_hz = 1300, .resonance = 0.45f, .decay_seconds = 0.05f, .seconds = 0.17f}},
        .width = 0.2f, .hall = 0.6f},
    [PART_PULSE] = {.layer = 1, .bar = ".1a1.1a1.1a1.5a5", .patches = {
        {WAVE_SAW, 0.14f, 110, .detune_cents = 14, .cutoff_hz = 650, .resonance = 0.6f,
            .opening = {2.2f, 0.04f}, .decay_seconds = 0.09f, .release_seconds = 0.02f}},
        .width = 0.35f, .echo = 0.1f, .gives_way = true},

    [PART_CRASH] = {.layer = 2, .bar = "1...............", .patches = {
        {WAVE_NOISE, 0.12f, .filter = FILTER_BAND, .cutoff_hz = 7000, .resonance = 0.2f,
            .decay_seconds = 0.4f, .seconds = 1.2f}},
        .width = 0.5f, .hall = 0.3f},
    [PART_STAB] = {.layer = 2, .bar = "1-.1-.1-..1-.1..", .patches = {
        {WAVE_SAW, 0.1f, 220, .detune_cents = 22, .cutoff_hz = 1500, .resonance = 0.3f,
            .opening = {1.8f, 0.08f}, .decay_seconds = 0.16f, .release_seconds = 0.04f},
        {WAVE_SAW, 0.07f, 110, .detune_cents = 12, .cutoff_hz = 1100, .opening = {1.8f, 0.08f},
            .decay_seconds = 0.16f, .release_seconds = 0.04f}},
        .width = 0.5f, .hall = 0.4f},
    [PART_SPARK] = {.layer = 2, .bar = "eca5eca5eca5ca53", .patches = {
        {WAVE_SINE, 0.07f, 440, .bell_ratio = 3, .bell_depth = 0.2f, .decay_seconds = 0.07f,
            .release_seconds = 0.06f}},
        .width = 0.8f, .echo = 0.35f, .hall = 0.2f},
};

const instrument solos[SOLOS] = {
    [SOLO_SAW] = {.patches = {
        {WAVE_SAW, 0.095f, 440, {-0.03f, 0.03f}, .detune_cents = 11, .wobble_hz = 5.5f,
            .vibrato_semitones = 0.1f, .cutoff_hz = 2400, .resonance = 0.25f,
            .opening = {1, 0.15f}, .attack_seconds = 0.01f, .decay_seconds = 1.6f,
            .release_seconds = 0.1f},
        {WAVE_SQUARE, 0.04f, 220, .cutoff_hz = 1400, .attack_seconds = 0.01f,
            .decay_seconds = 1.6f, .release_seconds = 0.1f}},
        .echo = 0.4f, .hall = 0.5f},
    [SOLO_BELL] = {.patches = {
        {WAVE_SINE, 0.15f, 440, .bell_ratio = 3, .bell_depth = 0.22f, .decay_seconds = 0.55f,
            .release_seconds = 0.25f},
        {WAVE_SINE, 0.05f, 880, .bell_ratio = 3.5f, .bell_depth = 0.12f, .decay_seconds = 0.2f,
            .release_seconds = 0.1f}},
        .width = 0.15f, .echo = 0.5f, .hall = 0.7f},
    [SOLO_REED] = {.patches = {
        {WAVE_SQUARE, 0.095f, 440, {-0.08f, 0.025f}, .wobble_hz = 6, .vibrato_semitones = 0.16f,
            .cutoff_hz = 2000, .resonance = 0.4f, .opening = {0.8f, 0.08f},
            .attack_seconds = 0.012f, .decay_seconds = 1.2f, .release_seconds = 0.06f}},
        .echo = 0.35f, .hall = 0.45f},
};
// clang-format on
