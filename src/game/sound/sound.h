// The game's sound, synthesised or from its own files, and played through SDL. After each tick call
// sound_follow, and once a frame sound_update.
//
// Nothing fails: without a device, one line goes to standard error and the calls do nothing. They
// also do nothing with NULL, which suits a headless run. Have one `sound` at a time, on one thread.
#pragma once

#include "rules/named.h"
#include "rules/state.h"
#include "sound/bank.h"

enum {
    SOUND_RATE = 48000 // frames a second
};

typedef struct sound sound;

// From MUSIC_TITLE on, as MUSIC_WORDS lists them.
typedef enum {
    MUSIC_NONE,
    MUSIC_TITLE,
    MUSIC_ARENA,
    MUSIC_DANMAKU,
    MUSIC_HORIZON,
    MUSIC_DAWN,
    MUSIC_DRIFT,
    MUSIC_CHASE,
    MUSIC_ABYSS,
    MUSIC_PRISM,
    MUSIC_DUEL,
    MUSIC_FINALE,
    MUSIC_TRACKS,
} music_track;

typedef enum {
    MENU_SOUND_MOVE,
    MENU_SOUND_ACCEPT,
    MENU_SOUND_BACK,
    MENU_SOUNDS,
} menu_sound;

typedef enum {
    SOUND_RUNNING,
    SOUND_PAUSED,    // for a pause menu: the game's sounds end, and the music goes on softly
    SOUND_SUSPENDED, // for a window without focus: the music too waits where it is
} sound_state;

// Sliders from 0 to 1, on which a half is 12 dB down. They all start at 1.
typedef struct {
    float master, effects, music;
} sound_volumes;

// Opens the default device.
sound *sound_create(void);
void sound_destroy(sound *s);

// Takes a game's own sounds, or NULL, and destroys the last.
void sound_use(sound *s, sound_bank *bank);

// A tick's cues and holes, and its danger for the music.
void sound_follow(sound *s, const game *g);

// Takes any number of cues.
void sound_play(sound *s, const cue *cues, int count, vec field_size);

// The hums die away by themselves when these calls stop.
void sound_hum(sound *s, const hole *holes, int count, vec listener, vec field_size);

void sound_menu(sound *s, menu_sound which);

// These can be called every frame: only a change has an effect, and it is faded.
void sound_set_music(sound *s, music_track track);
void sound_set_game_music(sound *s, named music, bool for_boss);
void sound_set_volumes(sound *s, sound_volumes volumes);
void sound_set_state(sound *s, sound_state state);

// Call it in every frame, paused or not, with the real time since the last call.
void sound_update(sound *s, double elapsed_seconds);
