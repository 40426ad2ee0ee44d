#include "render/looks.h"

#include "render/paint.h"
#include "shared/look.h"

void looks_create(look_table *table, gpu *g) {
    table->rows = gpu_rows(g, "looks", (size_t)ERGO_MAX_STYLES * LOOK_ROWS);
    table->tints = gpu_rows(g, "style_tints", (size_t)ERGO_MAX_STYLES * LOOK_COLOURS);
}

static uvec4 row_of(float x, float y, float z, float scale, uint w) {
    return uvec4(float_bits(x * scale), float_bits(y * scale), float_bits(z * scale), w);
}

static void upload_tints(const look_table *table, ergo_style style, const sprite_sheet *s,
                         int row) {
    uvec4 tints[LOOK_COLOURS];
    for (int column = 0; column < ERGO_MAX_COLOURS; column++) {
        if (column < s->columns) {
            ergo_rgba tint = cell_tint(sheet_cell_at(s, row, column));
            tints[1 + column] = row_of(tint.r, tint.g, tint.b, 1, 0);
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
    uint channel = look_channel(size);
    uint layers = (uint)sheet_layer(s, desc->row, 0) | (uint)s->columns << 16;
    uvec4 rows[LOOK_ROWS] = {
        [LOOK_EXTENT] =
            row_of(1, o->reach, o->ink_radius, size, channel | (desc->no_flare ? 0 : LOOK_FLARES)),
        [LOOK_BOXES] = row_of(o->half_cell.x, o->half_cell.y, o->bounds.x, size,
                              float_bits(o->bounds.y * size)),
        [LOOK_CORE] = row_of(o->core_from, o->core_to, o->core_radius, size, layers),
    };
    gpu_upload(table->rows, (size_t)style * sizeof rows, sizeof rows, rows);
}
