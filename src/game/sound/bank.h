// A game's own sounds and music: the files that its scripts name, and which built-in sounds its
// manifest replaces. The files stay as they are until they are played.
#pragma once

#include "rules/named.h"
#include "rules/outbox.h"

#include <ergo/books.h>

enum {
    MAX_SOUND_FILES = 128,
    MAX_SOUND_BANK_BYTES = 256 << 20,
};

typedef struct {
    int path; // among the book's
    uint8_t *bytes;
    size_t size;
    double seconds;
} sound_file;

typedef struct {
    sound_file files[MAX_SOUND_FILES];
    int file_count;
    named replaced[CUE_KINDS];
} sound_bank;

typedef struct {
    const ergo_book *book;
    ergo_file_reader *read;
    void *context;
    bool thorough; // decodes all of each file, and not only its header
} sound_bank_desc;

// Takes every file that the book names, but for pictures. It needs no sound device. Returns NULL
// after listing up to `capacity` errors, at least 1, and counting them in `count`.
sound_bank *sound_bank_load(const sound_bank_desc *desc, ergo_error *errors, int capacity,
                            int *count);
void sound_bank_destroy(sound_bank *bank);

// The place in `files` of what a script has named, or -1. `bank` may be NULL.
int sound_bank_find(const sound_bank *bank, named what);
