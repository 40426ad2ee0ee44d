#include "sound/songs.h"

#include <ergo/books.h>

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
    [PART_LEAD] = {'l', .patches = {
        {WAVE_SAW, 0.095f, 440, {-0.03f, 0.03f}, .detune_cents = 11, .wobble_hz = 5.5f,
            .vibrato_semitones = 0.1f, .cutoff_hz = 2400, .resonance = 0.25f,
            .opening = {1, 0.15f}, .attack_seconds = 0.01f, .decay_seconds = 1.6f,
            .release_seconds = 0.1f},
        {WAVE_SQUARE, 0.04f, 220, .cutoff_hz = 1400, .attack_seconds = 0.01f,
            .decay_seconds = 1.6f, .release_seconds = 0.1f}},
        .echo = 0.4f, .hall = 0.5f},
};

const song songs[MUSIC_TRACKS] = {
    [MUSIC_TITLE] = {"title", 96, 0, "1163446711634675",
        {"1.......1.1.....", "....1.......1...", "..1...1...1...1.", "..........5.3.1.",
         "1-----1-1-----1-", "1.5.a.5.c.a.5.a."},
        {"5-------3---5---", "a-----------7-5-", "6-------a---6-5-", "5-----------....",
         "4-------6---a---", "b---a---6-------", "a-----6-3---6---", "7-------2---4---",
         "5-------3---5---", "a-------b---c---", "c-------a---6---", "7-------5---7---",
         "a-----b-c---d---", "c-------a-------", "b-------7---b---", "7-------5---...."},
        {"pabl", "pablh", "kshtbpal", "kshtbpal", "khbpa", "kshtbpa", "kshtbpal", "kshbpal"}},
    [MUSIC_ARENA] = {"arena", 124, -2, "1167116746174655",
        {"1...1...1...1...", "....1.......1...", "1.1-1.1-1.1-1.11", "........5.533.11",
         "1.a11.a11.a11.a1", "15a5c5a515a5cea5"},
        {"a--5--a-b-c-b-a-", "5-------....3-5-", "6--3--6-a-c-a-6-", "7-----b-----7---",
         "a--5--a-b-c-d-c-", "e-------c---a---", "c--a--6-a---c-d-", "b-----------....",
         "d-----c-a---6-a-", "c-----a-6---a-c-", "e-----d-c---a-c-", "d-----b-7-------",
         "d-----c-d---f---", "e-----c-a---c---", "b--7--5-7---b---", "7-------5---...."},
        {"khbpa", "kshtbpa", "kshbpal", "kshtbpal", "kshbpl", "kshtbpal", "hpal", "kshtbpal"}},
    [MUSIC_DANMAKU] = {"danmaku", 152, 3, "6711673345164577",
        {"1...1...1...1.1.", "....1.......1...", "1.111.111.111.11", "........55331.11",
         "1-a-1-a-1-a-1-a-", "135aca53135acec5"},
        {"3-4-6---a-7-6---", "7---4-2-4---7---", "5--a--7-5-4-3-4-", "5-------1-2-3-5-",
         "6-7-a---c-b-a---", "b---7-4-7---b---", "c--b--7-5-7-b-7-", "c-----------....",
         "a-6-4-6-a---b-a-", "7-5-2-5-7---b-7-", "a--b--c-b-a-7-5-", "6-------3-4-6-a-",
         "d--c--a-6---a-c-", "b--7--5-7---b-c-", "d---b---7---4---", "7-------b---...."},
        {"kshbpal", "kshtbpal", "kshbpal", "kshtbpal", "khbpa", "kshtbpa", "kshbpl", "kshtbpal"}},
    [MUSIC_HORIZON] = {"horizon", 108, -4, "1166445511664477",
        {"1.....1...1.....", "....1.......1...", "1.1.1.1.1.1.1.1-", "........3..2..1.",
         "111.11a.111.1a1.", "a..5..c..a..e.c."},
        {"5-----------a---", "b---c-----------", "a-----------6---", "5---3-----------",
         "4-------6---a---", "c-----b-a-------", "b-----------7---", "5-----------....",
         "e-----------c---", "b---a-------5---", "c-----------a---", "e---c---a-------",
         "d-----------a---", "6-------a---c---", "b-----------d---", "b-------7---...."},
        {"kbpa", "kshtbpa", "kshbpal", "kshtbpal", "bpal", "kshtbpal", "kshbpal", "khtbpa"}},
};
// clang-format on

music_track music_of(named music) {
    bool known = music.kind == ERGO_WORD && music.index < MUSIC_TRACKS - MUSIC_TITLE;
    return known ? (music_track)(MUSIC_TITLE + music.index) : MUSIC_NONE;
}
