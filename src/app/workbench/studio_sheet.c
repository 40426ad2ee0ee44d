// The contact sheet of effects.
#include "workbench/studio.h"

#include "errors/passing.h"
#include "ui/sign.h"
#include "workbench/mosaic.h"
#include "workbench/source.h"
#include "workbench/stage.h"

#include <math.h>
#include <stdio.h>

enum {
    MOST_WITH_ROWS = 6, // files
    ROW_MOMENTS = 4,
    LONE_MOMENTS = 12,
    SETTLING_TICKS = 420, // the most that an endless effect is played for
};

static const frame_size usual_tile = {480, 270};
static const vec tile_units = {320, 180};
static const double best_share = 0.45;

typedef struct {
    const sheet_desc *desc;
    mosaic mosaic;
    stage stage;
    source source;
    int moments;
} sheet;

// The moments of one that ends crowd towards its start, where most happens.
static int tick_of(const sheet *s, int moment) {
    const ergo_fx_info *info = &s->stage.info;
    double share = (moment + 1.0) / s->moments;
    if (s->desc->tick > 0)
        return (int)ceil(s->desc->tick * share);
    if (!isfinite(info->showing_ticks))
        return (int)ceil(SETTLING_TICKS * share) - 3;
    share = s->moments > 1 ? (moment + 1.0) / (s->moments + 1) : best_share;
    return (int)ceil(fmin(info->showing_ticks, SETTLING_TICKS) * share * share);
}

static ergo_code draw_tile(sheet *s) {
    frame_size tile = s->mosaic.tile;
    sign card = {
        .painter.world = s->stage.world, .unit = (float)tile.height / tile_units.y, .opacity = 1};
    vec size = {(float)tile.width / card.unit, tile_units.y};
    char figures[32];
    snprintf(figures, sizeof figures, s->source.fault_count ? "error on line %d" : "tick %d",
             s->source.fault_count ? s->source.faults[0].line : s->stage.tick);
    sign_text(&card, os_file_name(s->source.path), (vec){6, size.y - 10},
              (lettering){TONE_BRIGHT, 7, .widest = size.x * 0.6f});
    sign_text(&card, figures, (vec){size.x - 6, size.y - 10},
              (lettering){s->source.fault_count ? TONE_ALARM : TONE_QUIET, 7, .align = 1});
    TRY(card.painter.code);
    return ergo_world_draw(s->stage.world, &(ergo_view){surface_framebuffer(s->mosaic.surface),
                                                        tile.width, .height = tile.height});
}

static ergo_code add_file(sheet *s, int index) {
    const playlist *files = &s->desc->viewer->files;
    fprintf(stderr, "%d/%d %s\n", index + 1, files->count, files->paths[index]);
    TRY(stage_show(&s->stage, source_read_fx(&s->source, s->stage.world, files->paths[index])));
    for (int moment = 0, played = 0; moment < s->moments; moment++) {
        for (; s->stage.fx.id && played < tick_of(s, moment); played++)
            TRY(stage_advance(&s->stage));
        TRY(draw_tile(s));
        mosaic_paste(&s->mosaic, index * s->moments + moment);
    }
    return ERGO_OK;
}

static ergo_code fill(sheet *s, ergo_gl_loader loader, ergo_error *error) {
    int files = s->desc->viewer->files.count;
    s->moments = files == 1 ? LONE_MOMENTS : files <= MOST_WITH_ROWS ? ROW_MOMENTS : 1;
    mosaic_desc layout = {s->desc->path, s->desc->size.width > 0 ? s->desc->size : usual_tile,
                          files * s->moments, s->moments > 1 ? ROW_MOMENTS : 0};
    TRY(mosaic_create(&s->mosaic, &layout, loader, error));
    s->stage.world = stage_create_world(loader, NULL, error);
    if (!s->stage.world)
        return error->code;
    for (int i = 0; i < files; i++)
        TRY(from_world(s->stage.world, add_file(s, i), error));
    return mosaic_save(&s->mosaic, error);
}

ergo_code studio_save_sheet(const sheet_desc *desc, ergo_gl_loader loader, ergo_error *error) {
    sheet *s = allocate(sizeof *s, error);
    if (!s)
        return ERGO_NO_MEMORY;
    s->desc = desc;
    ergo_code code = fill(s, loader, error);
    ergo_world_destroy(s->stage.world);
    mosaic_destroy(&s->mosaic);
    free(s);
    return code;
}
