// The music, written as text. A bar is 16 steps, a character each: '.' is a rest, '-' holds the
// note before, '1' to '7' are the degrees of the minor scale, and 'a' to 'g' those an octave up.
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
    PARTS,
} part;

typedef struct {
    const char *name; // by which a mode asks for it
    int beats_a_minute;
    int key_semitones;  // from A
    const char *chords; // the degree of each bar's root
    // One bar for each part up to the pad. The bass and the arpeggio count from the chord's root.
    const char *bars[PART_PAD];
    const char *lead[TUNE_BARS];
    // The initials of the parts that play in each phrase.
    const char *phrases[SONG_BARS / PHRASE_BARS];
} song;

typedef struct {
    char initial;
    patch patches[2]; // a length of 0 is the written one, plus the release
    float width;      // successive notes go left and right by this much
    float echo, hall; // the shares sent to each
    bool gives_way;   // dips under each kick
} instrument;

extern const song songs[MUSIC_TRACKS];
extern const instrument instruments[PARTS];
