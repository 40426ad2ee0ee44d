// The cells of a sheet that a style shows, and what the renderer derives from their texels: the
// bounds of its quads, the core that hides other bullets, and the colours of its dots and sparks.
#pragma once

#include "art/image.h"

// Equal rectangles that run right from the first, and on in the next row.
typedef struct {
    const image *image;
    ergo_rectangle first;
    int in_row, count;
} cell_run;

ergo_rectangle cell_at(const cell_run *run, int index);

// In units of the cell's longer side, from its pivot.
typedef struct {
    ergo_vec2 half_cell;
    ergo_vec2 bounds;                      // half the box round the visible texels
    float reach;                           // of the furthest of those
    float ink_radius;                      // of an opaque disc that covers as much
    float veiled_share;                    // of that, which is about half clear
    float core_from, core_to, core_radius; // the largest opaque capsule along the pivot's row
} cell_outline;

// An outline that holds for all the cells. `pivot` is as in ergo_style_desc. A smooth picture is
// one whose texels stand for a figure with round edges, which is then measured in their place.
cell_outline cell_measure(const cell_run *run, ergo_vec2 pivot, bool is_smooth);

// One's typical linear colour, at full brightness.
ergo_rgba cell_tint(const cell_run *run, int index);
