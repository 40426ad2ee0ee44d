#include "render/looks.h"

#include "render/paint.h"
#include "render/sprite_atlas.h"
#include "shared/fixed.h"
#include "shared/look.h"

#include <math.h>

void looks_create(look_table *table, gpu *g, const sheet_set *sheets) {
    table->gpu = g;
    gpu_provide(g, PER_LOOK, ERGO_MAX_STYLES);
    sprite_atlas_upload(g, &sheets->sheets[0]);
}

bool look_is_own(const ergo_style_desc *desc) {
    vec4 tint = paint_colour(desc->tint);
    bool tinted = tint.x != 1 || tint.y != 1 || tint.z != 1 || tint.w != 1;
    return desc->sheet != 0 || is_given(desc->source) || desc->frames > 1 || desc->pivot.x != 0 ||
           desc->pivot.y != 0 || tinted || desc->additive || desc->beam != ERGO_BEAM_NEON;
}

bool look_is_solid(const look *l) {
    return !l->desc.additive && paint_colour(l->desc.tint).w >= 1;
}

static void upload(const look_table *table, gpu_id id, ergo_style style, const void *record,
                   size_t bytes) {
    gpu_upload(gpu_get(table->gpu, id), (size_t)style * bytes, bytes, record);
}

static int frames_of(const look *l) {
    return int_max(l->desc.frames, 1);
}

static void upload_tints(const look_table *table, ergo_style style) {
    const look *l = &table->styles[style];
    int colours = l->measured.count / frames_of(l);
    vec4 tints[LOOK_COLOURS], by = paint_colour(l->desc.tint);
    for (int colour = 0; colour < ERGO_MAX_COLOURS; colour++) {
        if (colour < colours) {
            ergo_rgba tint = cell_tint(&l->measured, colour * frames_of(l));
            tints[1 + colour] = vec4(tint.r * by.x, tint.g * by.y, tint.b * by.z, 0);
        } else {
            tints[1 + colour] = tints[1 + colour % colours];
        }
    }
    tints[0] = tints[1];
    upload(table, BUFFER_STYLE_TINTS, style, tints, sizeof tints);
}

static uint flags_of(const look *l) {
    return look_channel(l->desc.size) | (l->desc.no_flare ? 0 : LOOK_FLARES) |
           (l->desc.upright ? LOOK_UPRIGHT : 0) | (l->is_own ? LOOK_OWN : 0) |
           (l->desc.beam != ERGO_BEAM_NEON ? LOOK_OWN_BEAM : 0);
}

static style_look record_of(const look *l, const sprite_sheet *s) {
    const cell_outline *o = &l->outline;
    const ergo_rectangle cell = l->measured.first;
    float size = l->desc.size;
    // Enlarged, a texel fades out over half of its neighbour.
    float spread = l->is_own && !s->nearest ? 0.5f / (float)int_max(cell.width, cell.height) : 0;
    return (style_look){
        .size = size,
        .reach = (o->reach + 1.5f * spread) * size,
        .ink_radius = o->ink_radius * size,
        .flags = flags_of(l),
        .half_cell = {o->half_cell.x * size, o->half_cell.y * size},
        .bounds = {(o->bounds.x + spread) * size, (o->bounds.y + spread) * size},
        .core = {o->core_from * size, o->core_to * size,
                 look_is_solid(l) ? o->core_radius * size : 0},
        .layer_and_colours = l->is_own ? 0 : art_pair(l->desc.row * s->columns, s->columns),
    };
}

static style_art art_of(const look *l, const sprite_sheet *s) {
    const ergo_style_desc *desc = &l->desc;
    return (style_art){
        .source = sheet_source(s, l->measured.first),
        .tint = paint_colour(desc->tint),
        .pivot = {0.5f + desc->pivot.x, 0.5f + desc->pivot.y},
        .frame_ticks = desc->frame_ticks > 0 ? desc->frame_ticks : 1,
        .flags = sheet_flags(s) | (desc->additive ? ART_ADDITIVE : 0) |
                 (desc->no_loop ? ART_PLAYS_ONCE : 0) |
                 (desc->beam == ERGO_BEAM_TILED ? ART_TILED : 0),
        .frames = (uint)frames_of(l),
        .colours = (uint)(l->measured.count / frames_of(l)),
        .cells_in_row = (uint)l->measured.in_row,
    };
}

// Reading every texel is slow, and a host may change a style's size or opacity in every frame.
static bool needs_measuring(const look *l, const cell_run *cells, const ergo_style_desc *desc) {
    const ergo_style_desc *was = &l->desc;
    vec4 old = paint_colour(was->tint), tint = paint_colour(desc->tint);
    return l->measured.image != cells->image || l->measured.count != cells->count ||
           memcmp(&l->measured.first, &cells->first, sizeof cells->first) != 0 ||
           was->frames != desc->frames || was->pivot.x != desc->pivot.x ||
           was->pivot.y != desc->pivot.y || old.x != tint.x || old.y != tint.y || old.z != tint.z;
}

void looks_set(look_table *table, const sheet_set *sheets, ergo_style style,
               const ergo_style_desc *desc) {
    const sprite_sheet *s = &sheets->sheets[desc->sheet % ERGO_MAX_SHEETS];
    look *l = &table->styles[style];
    checker passed = checker_for(NULL, "style");
    cell_run cells = sheet_style_cells(s, &passed, desc);
    bool measures = needs_measuring(l, &cells, desc) || l->is_own != look_is_own(desc);
    l->desc = *desc;
    l->is_own = look_is_own(desc);
    if (desc->sheet != 0 && desc->size == 0)
        l->desc.size = (float)int_max(cells.first.width, cells.first.height);
    if (measures) {
        l->measured = cells;
        l->outline = cell_measure(&cells, desc->pivot, !l->is_own);
        upload_tints(table, style);
    }
    style_look record = record_of(l, s);
    upload(table, BUFFER_LOOKS, style, &record, sizeof record);
    if (l->is_own) {
        style_art art = art_of(l, s);
        upload(table, BUFFER_STYLE_ARTS, style, &art, sizeof art);
    }
}

void looks_forget(look_table *table, const sprite_sheet *s) {
    for (look *l = table->styles; l < table->styles + ERGO_MAX_STYLES; l++)
        if (l->measured.image == &s->image)
            l->measured.image = NULL;
}
