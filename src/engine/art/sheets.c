#include "art/sheets.h"

#include "errors/fail.h"
#include "shared/fixed.h"

#include <limits.h>
#include <stdlib.h>

enum {
    BUILT_IN_COLUMNS = ERGO_COLOURS,
    BUILT_IN_ROWS = 19,
};

static const char BUILT_IN[] = "assets/sprites/bullets.png";

static uint levels_of(const sprite_sheet *s) {
    uint levels = 1;
    while (!s->nearest && int_min(s->image.width, s->image.height) >> levels > 0)
        levels++;
    return levels;
}

void sheet_store(sheet_set *set, sprite_sheet *s) {
    if (s->stretch.texels > 0)
        return;
    image level = s->image;
    uint texels = (uint)(level.width * level.height), levels = levels_of(s);
    level.texels = malloc((size_t)texels * IMAGE_CHANNELS);
    if (!level.texels) {
        gpu_fail(set->atlas.buffer->owner, ERGO_NO_MEMORY, "out of memory for a sheet");
    } else if (atlas_take(&set->atlas, art_level_start(texels, levels), &s->stretch)) {
        image_premultiply(&s->image, (ergo_rectangle){0, 0, level.width, level.height},
                          level.texels);
        for (uint i = 0; i < levels; i++) {
            if (i > 0)
                image_halve(&level);
            atlas_upload(&set->atlas, s->stretch.first + art_level_start(texels, i),
                         (uint)(level.width * level.height), level.texels);
        }
    }
    free(level.texels);
}

static ergo_code read_sheet(const ergo_sheet_desc *given, sprite_sheet *made, ergo_error *error) {
    ergo_sheet_desc desc = *given;
    checker check = checker_for(error, "sheet");
    check_that(&check, desc.path || desc.bytes, "path and bytes are both NULL");
    CHECK_RANGE(&check, given->columns, 0, ERGO_MAX_SHEET_PIXELS);
    CHECK_RANGE(&check, given->rows, 0, ERGO_MAX_SHEET_PIXELS);
    check_that(&check,
               (!desc.width && !desc.height) || (desc.bytes && desc.width > 0 && desc.height > 0),
               "width and height must both be positive, and go only with bytes");
    TRY(check.code);
    desc.path = desc.path ? desc.path : "sheet";
    desc.columns = int_max(desc.columns, 1);
    desc.rows = int_max(desc.rows, 1);
    *made = (sprite_sheet){.columns = desc.columns, .rows = desc.rows, .nearest = desc.nearest};
    return image_load(&desc, &made->image, error);
}

ergo_code ergo_sheet_check(const ergo_sheet_desc *desc, ergo_error *error) {
    sprite_sheet made = {0};
    if (!desc)
        return fail(error, ERGO_BAD_ARGUMENT, "sheet: the descriptor is NULL");
    ergo_code code = read_sheet(desc, &made, error);
    free(made.image.texels);
    return code;
}

ergo_code sheet_make(sheet_set *set, const ergo_sheet_desc *desc, sprite_sheet *made,
                     ergo_error *error) {
    TRY(read_sheet(desc, made, error));
    sheet_store(set, made);
    ergo_code code = gpu_check(set->atlas.buffer->owner, error);
    if (code != ERGO_OK)
        sheet_discard(set, made);
    return code;
}

void sheet_discard(sheet_set *set, sprite_sheet *s) {
    atlas_give_back(&set->atlas, s->stretch);
    free(s->image.texels);
    *s = (sprite_sheet){.number = s->number};
}

void sheets_create(sheet_set *set, gpu *g) {
    atlas_create(&set->atlas, g);
    for (int slot = 1; slot < ERGO_MAX_SHEETS; slot++)
        set->sheets[slot].number = slot;
    const embedded_file *file = embedded_find(engine_files, BUILT_IN);
    ergo_sheet_desc desc = {BUILT_IN, file->bytes, file->size, .columns = BUILT_IN_COLUMNS,
                            .rows = BUILT_IN_ROWS};
    ergo_error error;
    if (read_sheet(&desc, &set->sheets[0], &error) != ERGO_OK)
        gpu_fail(g, error.code, "%s", error.message);
}

void sheets_destroy(sheet_set *set) {
    for (int slot = 0; slot < ERGO_MAX_SHEETS; slot++)
        free(set->sheets[slot].image.texels);
}

sprite_sheet *sheets_empty_slot(sheet_set *set) {
    for (sprite_sheet *s = set->sheets; s < set->sheets + ERGO_MAX_SHEETS; s++)
        if (!s->image.texels && s->number <= INT_MAX - ERGO_MAX_SHEETS)
            return s;
    return NULL;
}

void sheets_put(sheet_set *set, sprite_sheet *slot, const sprite_sheet *made) {
    ergo_sheet number = slot->number;
    sheet_discard(set, slot);
    *slot = *made;
    slot->number = number;
}

void sheets_remove(sheet_set *set, sprite_sheet *slot) {
    sheet_discard(set, slot);
    slot->number += ERGO_MAX_SHEETS;
}

sprite_sheet *sheets_find(sheet_set *set, checker *check, ergo_sheet sheet) {
    sprite_sheet *s = &set->sheets[(unsigned)sheet % ERGO_MAX_SHEETS];
    if (check->code == ERGO_OK && sheet > 0 && sheet < s->number)
        check->code = fail(check->error, ERGO_STALE_HANDLE, "%s: sheet %d has been unloaded",
                           check->subject, sheet);
    return check_that(check, s->number == sheet && s->image.texels, "the sheet is unknown") ? s
                                                                                            : NULL;
}

ergo_rectangle sheet_part(const sprite_sheet *s, checker *check, int row, int column,
                          ergo_rectangle source) {
    if (is_given(source)) {
        check_that(check, row == 0 && column == 0, "give a source or a cell, not both");
        CHECK_RANGE(check, source.x, 0, s->image.width - 1);
        CHECK_RANGE(check, source.y, 0, s->image.height - 1);
        CHECK_RANGE(check, source.width, 1, (double)s->image.width - source.x);
        CHECK_RANGE(check, source.height, 1, (double)s->image.height - source.y);
        return source;
    }
    CHECK_RANGE(check, row, 0, s->rows - 1);
    CHECK_RANGE(check, column, 0, s->columns - 1);
    int width = s->image.width / s->columns, height = s->image.height / s->rows;
    return check->code == ERGO_OK ? (ergo_rectangle){column * width, row * height, width, height}
                                  : source;
}

cell_run sheet_style_cells(const sprite_sheet *s, checker *check, const ergo_style_desc *desc) {
    cell_run run = {.image = &s->image, .first = sheet_part(s, check, desc->row, 0, desc->source)};
    if (check->code != ERGO_OK)
        return run;
    run.in_row = (s->image.width - run.first.x) / run.first.width;
    int rows = (s->image.height - run.first.y) / run.first.height,
        frames = int_max(desc->frames, 1);
    CHECK_RANGE(check, desc->frames, 0, run.in_row * rows);
    run.count =
        frames * (is_given(desc->source) ? 1 : int_clamp(s->columns / frames, 1, ERGO_MAX_COLOURS));
    return run;
}

art_source sheet_source(const sprite_sheet *s, ergo_rectangle part) {
    return (art_source){s->stretch.first, art_pair(s->image.width, s->image.height),
                        art_pair(part.x, part.y), art_pair(part.width, part.height)};
}

uint sheet_flags(const sprite_sheet *s) {
    return s->nearest ? ART_NEAREST | ART_ONE_LEVEL : 0;
}
