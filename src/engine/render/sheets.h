// Sprite sheets. Every cell of every sheet is a layer of the mipmapped array texture "sprites", so
// that one draw can mix them.
#pragma once

#include "descriptors/check.h"
#include "gpu/gpu.h"
#include "render/cell.h"

#include <ergo/bullets.h>

enum {
    MAX_SHEETS = 32
};

typedef struct {
    unsigned char *texels; // kept, since each load builds the array afresh
    int columns, rows;
    int cell_width, cell_height;
    int first_layer;
} sprite_sheet;

typedef struct {
    gpu *gpu;
    sprite_sheet sheets[MAX_SHEETS];
    int count;
    int side; // of a layer, in texels
} sheet_set;

// Loads the built-in sheet.
void sheets_create(sheet_set *set, gpu *g);
void sheets_destroy(sheet_set *set);

// A failure changes nothing.
ergo_code sheets_load(sheet_set *set, const char *path, int columns, int rows, ergo_sheet *loaded,
                      ergo_error *error);

// Returns whether all checks so far have passed.
bool sheets_check(const sheet_set *set, checker *check, ergo_sheet index, int row, int column);

sheet_cell sheet_cell_at(const sprite_sheet *s, int row, int column);
int sheet_layer(const sprite_sheet *s, int row, int column);
