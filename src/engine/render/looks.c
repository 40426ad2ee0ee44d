#include "render/looks.h"

#include "shared/look.h"

void looks_create(look_table *table, gpu *g) {
    gpu_provide(g, PER_LOOK, ERGO_MAX_STYLES);
    table->rows = gpu_get(g, BUFFER_LOOKS);
    table->tints = gpu_get(g, BUFFER_STYLE_TINTS);
}

static void upload_tints(const look_table *table, ergo_style style, const sprite_sheet *s,
                         int row) {
    vec4 tints[LOOK_COLOURS];
    for (int column = 0; column < ERGO_MAX_COLOURS; column++) {
        if (column < s->columns) {
            ergo_rgba tint = cell_tint(sheet_cell_at(s, row, column));
            tints[1 + column] = vec4(tint.r, tint.g, tint.b, 0);
        } else {
            tints[1 + column] = tints[1 + column % s->columns];
        }
    }
    tints[0] = tints[1];
    gpu_upload(table->tints, (size_t)style * sizeof tints, sizeof tints, tints);
}

void looks_set(look_table *table, const sheet_set *sheets, ergo_style style,
               const ergo_style_desc *desc) {
    const sprite_sheet *s = &sheets->sheets[desc->sheet];
    look *l = &table->styles[style];
    if (!l->measured || l->desc.sheet != desc->sheet || l->desc.row != desc->row) {
        l->outline = cell_measure(sheet_cell_at(s, desc->row, 0), s->columns);
        upload_tints(table, style, s, desc->row);
    }
    l->desc = *desc;
    l->measured = true;

    const cell_outline *o = &l->outline;
    float size = desc->size;
    style_look record = {
        .size = size,
        .reach = o->reach * size,
        .ink_radius = o->ink_radius * size,
        .flags = look_channel(size) | (desc->no_flare ? 0 : LOOK_FLARES),
        .half_cell = {o->half_cell.x * size, o->half_cell.y * size},
        .bounds = {o->bounds.x * size, o->bounds.y * size},
        .core = {o->core_from * size, o->core_to * size, o->core_radius * size},
        .layer_and_colours = (uint)sheet_layer(s, desc->row, 0) | (uint)s->columns << 16,
    };
    gpu_upload(table->rows, (size_t)style * sizeof record, sizeof record, &record);
}
