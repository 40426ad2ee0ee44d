#include "workbench/studio.h"

#include "errors/passing.h"
#include "loop/app.h"
#include "loop/notices.h"
#include "loop/prompts.h"
#include "reports/json.h"
#include "rules/vector.h"
#include "ui/wording.h"
#include "workbench/faults.h"
#include "workbench/sliders.h"
#include "workbench/stage.h"

#include <stdio.h>

enum {
    NEWS_TICKS = 90,
    COUNT_TICKS = 15, // between counts of the particles, which wait for the GPU
    PANEL_WIDTH = 230,
};

static const char *const keys[] = {
    "{period}",
    "one tick on",
    "{restart}",
    "restart",
    "{n|pad_x}, Backspace",
    "next, previous file",
    "{3} {4}, {5}",
    "move a slider, choose one",
    "drag",
    "the effect, a slider",
    "{h} {b} {f1}",
    "black hole, bloom, overlay",
    NULL,
};

typedef struct {
    screen base;
    viewer_settings settings;
    int file;
    source source;
    int reloads, news_ticks;
    bool interrupted; // the pause was not asked for
    stage stage;
    sliders sliders;
    ergo_particle_stats counts;
    bool no_bloom, drags_effect;
    ergo_view view; // of the last frame
} studio;

// In a pause the picture comes back to its tick, so that one moment can be tuned.
static ergo_code catch_up(studio *s, int tick) {
    while (s->base.paused && s->stage.fx.id && s->stage.tick < tick &&
           s->stage.tick < s->stage.info.showing_ticks && s->stage.tick < ERGO_MAX_FX_PREWARM)
        TRY(stage_advance(&s->stage));
    return ERGO_OK;
}

static ergo_code show(studio *s, ergo_fx fx) {
    int tick = s->stage.tick;
    s->sliders = (sliders){0};
    if (fx.id)
        TRY(ergo_fx_parameters(s->base.world, fx, s->sliders.items, &s->sliders.count));
    sliders_fill_ranges(&s->sliders);
    TRY(stage_show(&s->stage, fx));
    return catch_up(s, tick);
}

static ergo_code open_file(studio *s, int file) {
    s->file = file;
    s->base.paused = s->stage.is_placed = false;
    return show(s, source_read_fx(&s->source, s->base.world, s->settings.files.paths[file]));
}

static ergo_code follow_files(studio *s, const input *in) {
    int onward = input_nudge(in, ACTION_PREVIOUS, ACTION_NEXT), count = s->settings.files.count;
    if (onward)
        return open_file(s, (s->file + onward + count) % count);
    ergo_fx fx = {0};
    source_news news = source_watch_fx(&s->source, s->base.world, &fx);
    s->news_ticks -= s->news_ticks > 0;
    // The editor took the focus, and whoever saves in it wants to see the effect play.
    if (news != SOURCE_SAME && s->interrupted)
        s->base.paused = false;
    if (news != SOURCE_GOOD)
        return ERGO_OK;
    s->reloads++;
    s->news_ticks = NEWS_TICKS;
    fprintf(stderr, "%s: reloaded\n", s->source.path);
    return show(s, fx);
}

static ergo_code set_parameter(studio *s, ergo_parameter *parameter, double value) {
    ergo_world *world = s->base.world;
    int tick = s->stage.tick;
    if (ergo_fx_set(world, s->stage.fx, parameter->name, value) != ERGO_OK) {
        app_warn(s->base.app, source_cause(s->source.path, ergo_world_error(world)));
        return ERGO_OK;
    }
    parameter->value = value;
    TRY(s->base.paused ? stage_restart(&s->stage) : ERGO_OK);
    return catch_up(s, tick);
}

static ergo_code follow_pointer(studio *s, const input *in) {
    double value = 0;
    int dragged = s->settings.no_overlay ? -1 : sliders_follow(&s->sliders, in, &value);
    if (dragged >= 0)
        return set_parameter(s, &s->sliders.items[dragged], value);
    s->drags_effect |= input_pressed(in, ACTION_CLICK) && !s->sliders.held && s->view.width > 0;
    if (s->drags_effect) {
        s->stage.is_placed = true;
        s->stage.position =
            vec_inside(ergo_view_to_field(s->base.world, &s->view, in->pointer), stage_field, 0);
    }
    s->drags_effect &= input_held(in, ACTION_CLICK);
    return ERGO_OK;
}

static ergo_code advance(studio *s, const input *in) {
    bool was_paused = s->base.paused, steps = input_pressed(in, ACTION_STEP_ON);
    screen_follow_pause(&s->base, in);
    s->interrupted = was_paused ? s->interrupted && !steps : in->interrupted;
    s->base.paused |= steps;
    s->stage.has_hole ^= input_pressed(in, ACTION_HITBOXES);
    s->no_bloom ^= input_pressed(in, ACTION_BLOOM);
    s->settings.no_overlay ^= input_pressed(in, ACTION_OVERLAY);
    TRY(follow_files(s, in));
    TRY(follow_pointer(s, in));
    if (input_pressed(in, ACTION_RESTART)) {
        s->base.paused = false;
        TRY(stage_restart(&s->stage));
    }
    if (steps || !s->base.paused) {
        TRY(stage_advance(&s->stage));
        s->base.ticks++;
    }
    char subject[sizeof s->base.title];
    snprintf(subject, sizeof subject, "%s%s", s->source.fault_count ? "errors, " : "",
             os_file_name(s->source.path));
    screen_set_title(&s->base, subject);
    bool counts = s->base.paused || s->base.ticks % COUNT_TICKS == 0;
    return counts ? ergo_world_particle_stats(s->base.world, &s->counts) : ERGO_OK;
}

static ergo_code tick(screen *s, const input *in, ergo_error *error) {
    return from_world(s->world, advance((studio *)s, in), error);
}

static ergo_code draw_counts(const studio *s, const ergo_view *view) {
    panel counts = {.min_width = PANEL_WIDTH};
    panel_file_row(&counts, s->source.path, s->file, s->settings.files.count);
    panel_count(&counts, "particles", s->counts.live);
    panel_count(&counts, "tick", s->stage.tick);
    if (s->counts.thinned > 0)
        panel_row(&counts, ROW_WARNING, "thinned", wording_count((int64_t)s->counts.thinned).text);
    panel_row(&counts, ROW_SMALL, "pause, all keys", prompt_text(s->base.app, "{pause}").text);
    if (s->news_ticks > 0 && s->source.fault_count == 0)
        panel_row(&counts, ROW_NEWS, "Reloaded", "");
    return panel_draw(&counts, s->base.world, view, (vec){0, 0});
}

static ergo_code draw_all(studio *s, const ergo_view *view) {
    bool shown = !s->settings.no_overlay;
    if (shown) {
        TRY(draw_counts(s, view));
        TRY(sliders_draw(&s->sliders, s->base.world, view));
    }
    TRY(faults_draw(&s->source, s->stage.fx.id != 0, 0, s->base.world, view));
    TRY(notices_draw(&s->base, view, shown ? keys : NULL, NULL));
    return ergo_world_draw(s->base.world, view);
}

static ergo_code draw(screen *base, ergo_view view, ergo_error *error) {
    studio *s = (studio *)base;
    view.lag = base->paused ? 0 : view.lag;
    view.no_bloom |= s->no_bloom;
    s->view = view;
    return from_world(base->world, draw_all(s, &view), error);
}

static void report(screen *base, cJSON *json) {
    const studio *s = (const studio *)base;
    json_add_text(json, "effect", s->source.path);
    cJSON_AddNumberToObject(json, "effect_tick", s->stage.tick);
    cJSON_AddNumberToObject(json, "files", s->settings.files.count);
    cJSON_AddNumberToObject(json, "reloads", s->reloads);
    faults_report(&s->source, json);
    sliders_report(&s->sliders, json);
}

static void destroy(screen *s) {
    ergo_world_destroy(s->world);
    free(s);
}

screen *studio_open(const void *desc, app *shared, ergo_error *error) {
    static const screen_kind kind = {tick, draw, report, destroy};
    studio *s = allocate(sizeof *s, error);
    if (!s)
        return NULL;
    s->settings = *(const viewer_settings *)desc;
    ergo_world *world = s->stage.world =
        stage_create_world(shared->gl_loader, shared->shader_cache, error);
    s->base = (screen){.kind = &kind, .app = shared, .world = world};
    if (world && from_world(world, open_file(s, s->settings.first), error) == ERGO_OK)
        return &s->base;
    destroy(&s->base);
    return NULL;
}
