// What each style looks like, for the shaders (shared/look.h) and for planning a frame.
#pragma once

#include "render/sheets.h"

typedef struct {
    ergo_style_desc desc;
    cell_outline outline;
    bool measured; // `outline` and the tints are those of desc's sheet and row
} look;

typedef struct {
    gpu_resource *rows, *tints;
    look styles[ERGO_MAX_STYLES];
} look_table;

void looks_create(look_table *table, gpu *g);
void looks_set(look_table *table, const sheet_set *sheets, ergo_style style,
               const ergo_style_desc *desc);
