// A game's own pictures, for bullet styles and for ergo_draw_sprite. See docs/art.md.
#pragma once

#include "world.h"

ERGO_BEGIN

enum {
    ERGO_MAX_SHEETS = 1024,
    ERGO_MAX_SHEET_PIXELS = 8192, // across or down
};

// 0 is the built-in sheet. The number of one that has been unloaded is refused.
typedef int ergo_sheet;

// Pixels of a sheet, from its top left.
typedef struct {
    int x, y, width, height;
} ergo_rectangle;

typedef struct {
    const char *path;  // of a PNG; with `bytes`, only its name in messages
    const void *bytes; // a PNG in memory; with `width` and `height`, RGBA pixels, top row first
    size_t size;       // of `bytes`, which need not outlast the call
    int width, height;
    int columns, rows; // of equal cells; default 1
    bool nearest;      // for pixel art: no filtering
} ergo_sheet_desc;

ergo_code ergo_sheet_create(ergo_world *world, const ergo_sheet_desc *desc, ergo_sheet *sheet);

// Needs no world and no GL. Gives the error that creating it would, short of running out of memory.
ergo_code ergo_sheet_check(const ergo_sheet_desc *desc, ergo_error *error);

// As ergo_sheet_create, for a file with one row for each sprite, pointing right, and one column for
// each colour.
ergo_code ergo_sheet_load(ergo_world *world, const char *path, int columns, int rows,
                          ergo_sheet *sheet);

// Gives a sheet another picture, which must have every cell or rectangle that a style uses.
ergo_code ergo_sheet_reload(ergo_world *world, ergo_sheet sheet, const ergo_sheet_desc *desc);

// Its styles then show the built-in orb. This and a reload drop its sprites from the queue.
ergo_code ergo_sheet_unload(ergo_world *world, ergo_sheet sheet);

// The pixels of one cell; with a negative row, of the whole sheet.
ergo_code ergo_sheet_cell(ergo_world *world, ergo_sheet sheet, int row, int column,
                          ergo_rectangle *cell);

ERGO_END
