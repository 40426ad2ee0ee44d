// The player's files: where they are, and who hears of trouble with them. See docs/formats.md.
//
// No trouble with a file stops the game. A call that meets some tells the listener, in a sentence
// for the player, and does what it still can. Nothing is created until something is saved.
#pragma once

#include "system/os.h"

enum {
    STORE_FOLDER_BYTES = OS_PATH_BYTES - 256 // the rest is for the names of files
};

typedef struct {
    char settings_folder[STORE_FOLDER_BYTES]; // empty if the user has no home
    char data_folder[STORE_FOLDER_BYTES];
    void (*listener)(void *context, const char *message); // default: standard error
    void *context;
} store;

// Finds the user's own folders, and sets no listener.
void store_open(store *s);
