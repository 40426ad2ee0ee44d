// A world's sprite sheets. Each is an image, kept so that styles can be measured, and a stretch of
// the atlas. The built-in one has a texture of its own (render/looks.h), and enters the atlas only
// when something asks of it what that texture cannot do.
//
// A sheet's number is its slot, plus ERGO_MAX_SHEETS for each time that the slot was emptied.
#pragma once

#include "art/atlas.h"
#include "art/cell.h"
#include "descriptors/check.h"
#include "shared/art.h"

#include <ergo/bullets.h>

typedef struct {
    image image; // with no texels in an empty slot
    atlas_stretch stretch;
    int columns, rows;
    ergo_sheet number;
    bool nearest;
    bool sizes_sprites; // a sprite with no size has that of its pixels, rather than none
} sprite_sheet;

typedef struct {
    atlas atlas;
    sprite_sheet sheets[ERGO_MAX_SHEETS];
} sheet_set;

// Loads the built-in sheet.
void sheets_create(sheet_set *set, gpu *g);
void sheets_destroy(sheet_set *set);

// Makes a sheet that is in no slot yet. A failure changes nothing.
ergo_code sheet_make(sheet_set *set, const ergo_sheet_desc *desc, sprite_sheet *made,
                     ergo_error *error);
void sheet_discard(sheet_set *set, sprite_sheet *s);

// Puts it in the atlas, unless it is there. A failure is left for gpu_check.
void sheet_store(sheet_set *set, sprite_sheet *s);

// NULL when there is none.
sprite_sheet *sheets_empty_slot(sheet_set *set);

// Replaces the picture in a slot, which keeps its number; or empties it, and retires that.
void sheets_put(sheet_set *set, sprite_sheet *slot, const sprite_sheet *made);
void sheets_remove(sheet_set *set, sprite_sheet *slot);

// NULL, and a failure of `check`, unless it is loaded and all checks so far have passed.
sprite_sheet *sheets_find(sheet_set *set, checker *check, ergo_sheet sheet);

// A cell, or `source` unless that is all zeros. It holds only if `check` passes.
ergo_rectangle sheet_part(const sprite_sheet *s, checker *check, int row, int column,
                          ergo_rectangle source);

// Every frame of every colour of a style. It holds only if `check` passes.
cell_run sheet_style_cells(const sprite_sheet *s, checker *check, const ergo_style_desc *desc);

// For render/styles/art.glsl, once it is stored.
art_source sheet_source(const sprite_sheet *s, ergo_rectangle part);
uint sheet_flags(const sprite_sheet *s);

static inline bool is_given(ergo_rectangle source) {
    return source.x || source.y || source.width || source.height;
}
