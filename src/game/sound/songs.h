// The music, written as text. A bar is 16 steps, a character each: '.' is a rest, '-' holds the
// note before, '1' to '7' are the degrees of the song's scale, and 'a' to 'g' those an octave up.
//
// A song writes only the first layer. The others, which danger brings in, play the same figures
// over every song's chords.
#pragma once

#include "sound/synth.h"

enum {
    BAR_STEPS = 16,
    TUNE_BARS = 16, // the chords and the lead go round twice in a song
    SONG_BARS = 32,
    SONG_STEPS = SONG_BARS * BAR_STEPS,
    PHRASE_BARS = 4,
};

typedef enum {
    PART_KICK,
    PART_SNARE,
    PART_HAT,
    PART_TOM, // plays only in a phrase's last bar
    PART_BASS,
    PART_ARPEGGIO,
    PART_PAD,
    PART_LEAD,
    PART_SHAKER, // here the upper layers begin
    PART_CLAP,
    PART_PULSE,
    PART_CRASH,
    PART_STAB,
    PART_SPARK,
    PARTS,
} part;

typedef enum {
    SCALE_MINOR,
    SCALE_MAJOR,
    SCALE_DORIAN,
    SCALE_PHRYGIAN,
    SCALE_HARMONIC,
} scale;

typedef enum {
    SOLO_SAW,
    SOLO_BELL,
    SOLO_REED,
    SOLOS,
} solo;

typedef struct {
    scale scale;
    solo solo; // the lead's instrument
    int beats_a_minute;
    int key_semitones;  // from A
    const char *chords; // the degree of each bar's root
    // One bar for each part up to the pad. The bass and the arpeggio count from the chord's root.
    const char *bars[PART_PAD];
    const char *lead[TUNE_BARS];
    // The initials of the parts that play in each phrase.
    const char *phrases[SONG_BARS / PHRASE_BARS];
    bool fierce; // it is a boss's already
} song;

typedef struct {
    char initial;
    patch patches[2]; // a length of 0 is the written one, plus the release
    float width;      // successive notes go left and right by this much
    float echo, hall; // the shares sent to each
    bool gives_way;   // dips under each kick
    int layer;
    const char *bar; // in an upper layer
} instrument;

extern const song songs[MUSIC_TRACKS];
extern const instrument instruments[PARTS], solos[SOLOS]; // the lead is one of the latter

// The same tune for a boss: faster, higher, and over a driving beat with no let-up.
song song_for_boss(const song *calm);
