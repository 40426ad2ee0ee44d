// ergo/art.h: loading and unloading sheets.
#include "world/private.h"

static ergo_code create(ergo_world *world, const ergo_sheet_desc *desc, bool sizes_sprites,
                        ergo_sheet *sheet) {
    sheet_set *sheets = renderer_sheets(world->renderer);
    sprite_sheet made, *slot = sheets_empty_slot(sheets);
    if (!slot)
        return fail(&world->error, ERGO_FULL, "sheet: all %d are in use", ERGO_MAX_SHEETS);
    TRY(renderer_want_art(world->renderer, NULL, &world->error));
    TRY(sheet_make(sheets, desc, &made, &world->error));
    made.sizes_sprites = sizes_sprites;
    sheets_put(sheets, slot, &made);
    *sheet = slot->number;
    return ERGO_OK;
}

ergo_code ergo_sheet_create(ergo_world *world, const ergo_sheet_desc *desc, ergo_sheet *sheet) {
    checker check = world_drawing_checker(world, "sheet", sheet ? desc : NULL);
    if (!sheet || check.code != ERGO_OK)
        return check.code;
    return create(world, desc, true, sheet);
}

// Programs that use this call may shrink a sprite to nothing by its size.
ergo_code ergo_sheet_load(ergo_world *world, const char *path, int columns, int rows,
                          ergo_sheet *sheet) {
    checker check = world_drawing_checker(world, "sheet", sheet ? path : NULL);
    CHECK_RANGE(&check, columns, 1, ERGO_MAX_SHEET_PIXELS);
    CHECK_RANGE(&check, rows, 1, ERGO_MAX_SHEET_PIXELS);
    if (!sheet || check.code != ERGO_OK)
        return check.code;
    return create(world, &(ergo_sheet_desc){path, .columns = columns, .rows = rows}, false, sheet);
}

static sprite_sheet *find(ergo_world *world, checker *check, ergo_sheet sheet) {
    return check->code == ERGO_OK ? sheets_find(renderer_sheets(world->renderer), check, sheet)
                                  : NULL;
}

static sprite_sheet *find_own(ergo_world *world, checker *check, ergo_sheet sheet) {
    check_that(check, sheet != 0, "the built-in one cannot be changed");
    return find(world, check, sheet);
}

static ergo_code check_styles_fit(ergo_world *world, ergo_sheet sheet, const sprite_sheet *made) {
    checker check = checker_for(&world->error, "sheet: in the new picture, style");
    for (check.index = 1; check.index < world->simulation.style_count; check.index++)
        if (world->simulation.styles[check.index].sheet == sheet)
            sheet_style_cells(made, &check, &world->simulation.styles[check.index]);
    return check.code;
}

ergo_code ergo_sheet_reload(ergo_world *world, ergo_sheet sheet, const ergo_sheet_desc *desc) {
    checker check = world_drawing_checker(world, "sheet", desc);
    sprite_sheet made, *slot = find_own(world, &check, sheet);
    if (!slot)
        return check.code;
    sheet_set *sheets = renderer_sheets(world->renderer);
    TRY(sheet_make(sheets, desc, &made, &world->error));
    if (check_styles_fit(world, sheet, &made) != ERGO_OK) {
        sheet_discard(sheets, &made);
        return world->error.code;
    }
    made.sizes_sprites = slot->sizes_sprites;
    renderer_forget_sheet(world->renderer, slot);
    sheets_put(sheets, slot, &made);
    for (ergo_style style = 1; style < world->simulation.style_count; style++)
        if (world->simulation.styles[style].sheet == sheet)
            renderer_set_style(world->renderer, style, &world->simulation.styles[style]);
    return ERGO_OK;
}

// Its bullets can still hit, so they must not vanish.
static ergo_style_desc as_orb(const ergo_style_desc *desc, const sprite_sheet *s) {
    checker passed = checker_for(NULL, "style");
    ergo_rectangle cell = sheet_part(s, &passed, desc->row, 0, desc->source);
    float own_size = (float)int_min(int_max(cell.width, cell.height), ERGO_MAX_SIZE);
    return (ergo_style_desc){
        .size = desc->size > 0 ? desc->size : own_size,
        .radius = desc->radius,
        .half_length = desc->half_length,
        .half_size = desc->half_size,
        .no_flare = desc->no_flare,
        .name = desc->name,
    };
}

ergo_code ergo_sheet_unload(ergo_world *world, ergo_sheet sheet) {
    checker check = world_drawing_checker(world, "sheet", world);
    sprite_sheet *slot = find_own(world, &check, sheet);
    if (!slot)
        return check.code;
    renderer_forget_sheet(world->renderer, slot);
    for (ergo_style style = 1; style < world->simulation.style_count; style++) {
        ergo_style_desc *desc = &world->simulation.styles[style];
        if (desc->sheet == sheet) {
            *desc = as_orb(desc, slot);
            renderer_set_style(world->renderer, style, desc);
        }
    }
    sheets_remove(renderer_sheets(world->renderer), slot);
    return ERGO_OK;
}

ergo_code ergo_sheet_cell(ergo_world *world, ergo_sheet sheet, int row, int column,
                          ergo_rectangle *cell) {
    checker check = world_drawing_checker(world, "sheet", cell);
    const sprite_sheet *s = find(world, &check, sheet);
    if (!s)
        return check.code;
    ergo_rectangle part = row < 0 ? (ergo_rectangle){0, 0, s->image.width, s->image.height}
                                  : sheet_part(s, &check, row, column, (ergo_rectangle){0});
    TRY(check.code);
    *cell = part;
    return ERGO_OK;
}
