#include "workbench/sheet.h"

#include "basics/floats.h"
#include "errors/passing.h"
#include "ui/sign.h"
#include "ui/wording.h"
#include "workbench/highlight.h"
#include "workbench/mosaic.h"
#include "workbench/source.h"
#include "workbench/trouble.h"

#include <limits.h>
#include <stdio.h>

enum {
    NAME_COLUMNS = 32,
    ERROR_COLUMNS = 24,
    ERROR_LINES = 10,
};

static const struct {
    int most_files;
    frame_size size;
} tile_sizes[] = {{4, {480, 720}}, {40, {300, 450}}, {400, {240, 360}}, {INT_MAX, {160, 240}}};

// In units, of which a tile is at least this many across and down.
static const vec tile_units = {240, 360};
static const float label_height = 40, text_margin = 8;

typedef struct {
    const sheet_desc *desc;
    mosaic mosaic;
    timeline *time;
    source source;
    uint64_t dropped; // by its pattern
} sheet;

static ergo_code lay_out(sheet *s, ergo_gl_loader loader, ergo_error *error) {
    int count = s->desc->viewer->files.count, choice = 0;
    while (count > tile_sizes[choice].most_files)
        choice++;
    frame_size tile = s->desc->size.width > 0 ? s->desc->size : tile_sizes[choice].size;
    return mosaic_create(&s->mosaic, &(mosaic_desc){s->desc->path, tile, count, 0}, loader, error);
}

// The number leads to the name in the terminal, which has letters that the font lacks.
static void draw_label(const sheet *s, int number, sign *card, vec size) {
    const char *name = os_file_name(s->source.path);
    const char *folder = s->source.path + strlen(s->desc->folder);
    folder += *folder == '/';
    char figures[32] = "no bullets";
    if (ergo_world_stats(s->time->world).bullets > 0)
        snprintf(figures, sizeof figures, "tick %d", s->time->tick);
    float top = size.y - label_height, width = size.x - 2 * text_margin;
    char title[2 * NAME_COLUMNS];
    snprintf(title, sizeof title, "%d. %.*s", number, NAME_COLUMNS,
             wording_end(name, strlen(name), NAME_COLUMNS).text);
    sign_text(card, title, (vec){text_margin, top + 13},
              (lettering){s->source.fault_count ? TONE_GOLD : TONE_BRIGHT, 10, .widest = width});
    if (folder < name)
        sign_text(card, wording_end(folder, (size_t)(name - folder) - 1, NAME_COLUMNS).text,
                  (vec){text_margin, top + 30},
                  (lettering){TONE_PLAIN, 8, .widest = width * 0.64f});
    if (s->dropped > 0) {
        char loss[48];
        snprintf(loss, sizeof loss, "%.30s dropped", wording_count((int64_t)s->dropped).text);
        sign_text(card, loss, (vec){text_margin, top - 6},
                  (lettering){TONE_GOLD, 9, .widest = width});
    }
    if (s->source.fault_count == 0)
        sign_text(card, figures, (vec){size.x - text_margin, top + 30},
                  (lettering){TONE_QUIET, 8, .align = 1});
}

static void draw_error(const sheet *s, sign *card, vec size) {
    const ergo_error *fault = &s->source.faults[0];
    const char *rest = source_cause(s->source.path, fault);
    char heading[32] = "Error";
    if (fault->line > 0)
        snprintf(heading, sizeof heading, "Error on line %d", fault->line);
    lettering with = {TONE_ALARM, 12, .align = 0.5f, .widest = size.x - 2 * text_margin};
    vec at = {size.x / 2, size.y / 4};
    sign_text(card, heading, at, with);
    with.tone = TONE_GOLD;
    with.height = 10;
    for (int line = 0; *rest && line < ERROR_LINES; line++)
        sign_text(card, wording_next_line(&rest, ERROR_COLUMNS).text,
                  (vec){at.x, at.y + 30 + 18 * (float)line}, with);
}

static ergo_code draw_tile(const sheet *s, int number) {
    vec tile = {(float)s->mosaic.tile.width, (float)s->mosaic.tile.height};
    vec field = s->desc->viewer->layout.field_size;
    sign card = {.painter.world = s->time->world, .unit = xy_fit(tile_units, tile), .opacity = 1};
    draw_label(s, number, &card, xy_scale(tile, 1 / card.unit));
    if (s->source.fault_count > 0)
        draw_error(s, &card, xy_scale(tile, 1 / card.unit));
    TRY(card.painter.code);
    // The field goes above the label.
    float label = label_height * card.unit;
    float scale = glm_min(tile.x / field.x, (tile.y - label) / field.y);
    ergo_view view = {
        .framebuffer = surface_framebuffer(s->mosaic.surface),
        .width = s->mosaic.tile.width,
        .height = s->mosaic.tile.height,
        .zoom = scale / xy_fit(field, tile),
        .pan = {0, label / 2 / scale},
        .no_grid = true,
    };
    return ergo_world_draw(s->time->world, &view);
}

static ergo_code add_file(sheet *s, int index, ergo_error *error) {
    const playlist *files = &s->desc->viewer->files;
    timeline *t = s->time;
    fprintf(stderr, "%d/%d %s\n", index + 1, files->count, files->paths[index]);
    ergo_pattern pattern = source_read(&s->source, t->world, files->paths[index]);
    TRY(from_world(t->world, timeline_begin(t, pattern, s->desc->viewer->rank), error));
    int tick = s->desc->tick;
    if (pattern.id && tick == 0)
        TRY(highlight_find(t, &tick, error));
    while (pattern.id && t->tick < tick)
        TRY(from_world(t->world, timeline_approach(t, tick), error));
    // The search for the best tick may have seen further than the picture shows.
    trouble_warn(t->world, files->paths[index], t->tick, 0);
    s->dropped = ergo_world_stats(t->world).dropped;
    while (pattern.id && t->tick != tick)
        TRY(from_world(t->world, timeline_approach(t, tick), error));
    TRY(from_world(t->world, draw_tile(s, index + 1), error));
    mosaic_paste(&s->mosaic, index);
    return ERGO_OK;
}

static ergo_code fill(sheet *s, ergo_gl_loader loader, ergo_error *error) {
    const viewer_layout *layout = &s->desc->viewer->layout;
    TRY(lay_out(s, loader, error));
    s->time = timeline_create(loader, NULL, layout->field_size,
                              (places){layout->emitter_position, layout->ship_position}, error);
    if (!s->time)
        return error->code;
    s->time->intangible = true; // no ship is drawn, so none should take bullets away
    for (int i = 0; i < s->desc->viewer->files.count; i++)
        TRY(add_file(s, i, error));
    return mosaic_save(&s->mosaic, error);
}

ergo_code sheet_save(const sheet_desc *desc, ergo_gl_loader loader, ergo_error *error) {
    sheet *s = allocate(sizeof *s, error);
    if (!s)
        return ERGO_NO_MEMORY;
    s->desc = desc;
    ergo_code code = fill(s, loader, error);
    timeline_destroy(s->time);
    mosaic_destroy(&s->mosaic);
    free(s);
    return code;
}
