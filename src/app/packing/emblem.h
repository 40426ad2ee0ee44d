// A game's icon: a PNG of its own, which is scaled to whatever size a window or a program needs.
#pragma once

#include "folders/folder.h"

enum {
    EMBLEM_SIDE = 2048 // the most
};

typedef struct {
    unsigned char *pixels; // RGBA from the top; NULL if the game names no icon
    int width, height;
} emblem;

// Call emblem_free in any case.
ergo_code emblem_load(emblem *e, const game_folder *folder, ergo_error *error);
void emblem_free(emblem *e);

// Fills a square of RGBA pixels, with the icon as large as fits in its middle.
void emblem_scale(const emblem *e, int side, unsigned char *pixels);

// Paints it over the icon in the bytes of ergosphere.exe, and returns how many sizes that has.
int emblem_stamp_program(const emblem *e, unsigned char *program, size_t size);
