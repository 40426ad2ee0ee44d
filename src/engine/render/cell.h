// One cell of a sprite sheet, and what the renderer derives from its texels. It needs no GL.
#pragma once

#include <ergo/world.h>

enum {
    CELL_CHANNELS = 4,
    CELL_ALPHA = 3
};

typedef struct {
    const unsigned char *texels; // of its top left corner; sRGB with straight alpha
    size_t row_bytes;            // of the whole sheet
    int width, height;
} sheet_cell;

// In units of the cell's longer side, from its centre.
typedef struct {
    ergo_vec2 half_cell;
    ergo_vec2 bounds;                      // half the box round the visible texels
    float reach;                           // of the furthest of those
    float ink_radius;                      // of an opaque disc that covers as much
    float core_from, core_to, core_radius; // the largest opaque capsule along the middle row
} cell_outline;

// An outline that holds for `first` and the cells to its right, `columns` in all.
cell_outline cell_measure(sheet_cell first, int columns);

// Its typical linear colour, at full brightness.
ergo_rgba cell_tint(sheet_cell cell);

// Stretches it to `side` by `side` premultiplied texels.
void cell_resample(sheet_cell cell, int side, unsigned char *texels);
