// The built-in sounds and songs, as scripts name them. An option that takes one of these words also
// takes the path of a WAV or Ogg Vorbis file.
#pragma once

#include "rules/named.h"

#include <ergo/books.h>

// In the order of cue_kind, then of the enemies' voices, and then those that only scripts play.
#define SOUND_WORDS                                                                                \
    "shot hostile_shot hit kill spawn graze collect bomb shield hurt death respawn extra "         \
    "hole_spawn hole_hit hole_feed hole_burst warning timer capture boss_death game_over victory " \
    "whoop warble horn chirp rattle bell growl tumble bubbles dive swell clank "                   \
    "charge laser power_up chime thud sling"

// In the order of music_track.
#define MUSIC_WORDS "title arena danmaku horizon dawn drift chase abyss prism duel finale silence"

// Rows for a table of options, as in words/words.h.
#define SOUND(name, type, field)                                                                   \
    { name, ERGO_WORD | ERGO_PATH, .words = SOUND_WORDS, INTO(type, field, AS_NAMED) }
#define MUSIC(name, type, field)                                                                   \
    { name, ERGO_WORD | ERGO_PATH, .words = MUSIC_WORDS, INTO(type, field, AS_NAMED) }

// A CUE_NAMED holds its sound in its variant.
static inline int variant_of_sound(named what) {
    return 2 * what.index + (what.kind == ERGO_PATH);
}

static inline named sound_of_variant(int variant) {
    return (named){variant % 2 ? ERGO_PATH : ERGO_WORD, variant / 2};
}
