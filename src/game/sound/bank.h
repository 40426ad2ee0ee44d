// A game's own sounds and music: the files that its scripts name, and which built-in sounds its
// manifest replaces. The files stay as they are until they are played.
#pragma once

#include "folders/folder.h"

enum {
    MAX_SOUND_FILES = 128
};

typedef struct {
    int path; // among the book's
    file_contents contents;
    double seconds;
} sound_file;

typedef struct {
    sound_file files[MAX_SOUND_FILES];
    int file_count;
    named replaced[CUE_KINDS];
} sound_bank;

// Takes every file that the game names, but for pictures. One that fails is left out, and `fault`
// tells of the first, or has ERGO_OK. Returns NULL if there is no memory.
sound_bank *sound_bank_load(const game_folder *folder, ergo_error *fault);
void sound_bank_destroy(sound_bank *bank);

// The place in `files` of what a script has named, or -1. `bank` may be NULL.
int sound_bank_find(const sound_bank *bank, named what);

// Decodes all of each file, with no sound device. Returns how many errors it has listed.
int sound_list_errors(const game_folder *folder, ergo_error *errors, int capacity);
