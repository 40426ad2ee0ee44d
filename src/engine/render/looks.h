// What each style looks like, for the shaders (shared/look.h) and for planning a frame.
//
// A plain style of the built-in sheet is neon: it is drawn from the texture `sprites`, lit,
// and may shrink to a dot. Any other is own art, drawn from the atlas in the colours of its file.
#pragma once

#include "art/sheets.h"

typedef struct {
    ergo_style_desc desc; // with its size filled in
    cell_outline outline;
    cell_run measured; // the cells that `outline` and the tints are those of
    bool is_own;
} look;

typedef struct {
    gpu *gpu;
    look styles[ERGO_MAX_STYLES];
} look_table;

void looks_create(look_table *table, gpu *g, const sheet_set *sheets);

bool look_is_own(const ergo_style_desc *desc);
bool look_is_solid(const look *l); // its opaque texels hide what is under them

// Takes a checked style. If it is own art, its sheet must be in the atlas.
void looks_set(look_table *table, const sheet_set *sheets, ergo_style style,
               const ergo_style_desc *desc);

// When a sheet's picture changes, before its styles are set again.
void looks_forget(look_table *table, const sprite_sheet *s);
