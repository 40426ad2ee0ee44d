#include "workbench/private.h"

#include "errors/passing.h"
#include "loop/app.h"
#include "reports/json.h"
#include "rules/vector.h"
#include "workbench/faults.h"
#include "workbench/trouble.h"

#include <stdio.h>
#include <string.h>

enum {
    NEWS_TICKS = 90
};

const viewer_layout viewer_upright = {{480, 640}, {240, 160}, {240, 560}};

static const float ship_size = 13, ship_speed = 4.5f;
static const double rank_step = 0.1;

// Long enough for a step back to show no tick on the way, and short enough to keep the keys alive.
static const double seeking_seconds_a_tick = 0.08;

// In a pause the picture stays at its tick, so that one moment can be tuned.
static ergo_code replace_pattern(viewer *v, ergo_pattern pattern) {
    timeline *t = v->time;
    v->base.paused &= t->pattern.id != 0;
    v->waited_ticks = 0;
    v->troubles_told = 0;
    if (v->base.paused) {
        TRY(timeline_redo(t, pattern, v->settings.rank,
                          v->from_start ? 0 : timeline_quick_origin(t, v->goal)));
    } else {
        v->goal = 0;
        TRY(timeline_begin(t, pattern, v->settings.rank));
    }
    memcpy(v->sliders.items, t->parameters.items, sizeof v->sliders.items);
    v->sliders.count = t->parameters.count;
    sliders_fill_ranges(&v->sliders);
    return ERGO_OK;
}

// A bad file leaves the field empty, unless an earlier version of it is playing.
static ergo_code start_file(viewer *v, int file, bool same_file) {
    v->file = file;
    v->base.paused = false;
    v->news_ticks = 0;
    v->from_start &= same_file;
    ergo_pattern pattern = source_read(&v->source, v->base.world, v->settings.files.paths[file]);
    if (!same_file) {
        timeline_untune(v->time);
        v->page.top = 0;
    }
    page_read(&v->page, &v->source);
    return replace_pattern(v, same_file && !pattern.id ? v->time->pattern : pattern);
}

static ergo_code open_dropped(viewer *v, const char *path) {
    playlist files;
    ergo_error error;
    if (playlist_read(&files, path, &error) != ERGO_OK) {
        playlist_free(&files);
        app_warn(v->base.app, error.message);
        return ERGO_OK;
    }
    folder_adopt(v, files);
    return start_file(v, 0, false);
}

static ergo_code follow_saves(viewer *v) {
    ergo_pattern pattern = {0};
    source_news news = source_watch(&v->source, v->base.world, &pattern);
    v->news_ticks -= v->news_ticks > 0;
    // The editor took the focus, and whoever saves in it wants to see the pattern play.
    if (news != SOURCE_SAME && v->interrupted)
        v->base.paused = false;
    if (news != SOURCE_SAME)
        page_read(&v->page, &v->source);
    if (news != SOURCE_GOOD)
        return ERGO_OK;
    v->reloads++;
    v->news_ticks = NEWS_TICKS;
    fprintf(stderr, "%s: reloaded\n", v->source.path);
    return replace_pattern(v, pattern);
}

static ergo_code choose_pattern(viewer *v, const input *in) {
    if (in->dropped)
        return open_dropped(v, in->dropped);
    int onward = input_nudge(in, ACTION_PREVIOUS, ACTION_NEXT);
    bool gone = folder_follow(v, onward != 0);
    int count = v->settings.files.count;
    int file = (v->file + (gone && onward > 0 ? 0 : onward) + count) % count;
    if (gone || onward || input_pressed(in, ACTION_RESTART))
        return start_file(v, file, !gone && file == v->file);
    return follow_saves(v);
}

static ergo_code choose_rank(viewer *v, const input *in) {
    int nudge = input_nudge(in, ACTION_FEWER_BULLETS, ACTION_MORE_BULLETS);
    double rank = fmin(fmax(round((v->settings.rank + nudge * rank_step) * 100) / 100, 0), 1);
    if (nudge == 0 || rank == v->settings.rank)
        return ERGO_OK;
    v->settings.rank = rank;
    return replace_pattern(v, v->time->pattern);
}

// While it plays, a slider acts as a host would. In a pause it acts as a save would.
static ergo_code choose_parameters(viewer *v, const input *in) {
    timeline *t = v->time;
    double value = 0;
    int moved = v->settings.no_overlay ? -1 : sliders_follow(&v->sliders, in, &value);
    if (input_pressed(in, ACTION_DEFAULTS) && v->sliders.count > 0) {
        timeline_untune(t);
        return replace_pattern(v, t->pattern);
    }
    if (moved < 0 || (!v->base.paused && t->tick != v->goal))
        return ERGO_OK;
    if (!v->base.paused) {
        timeline_tune(t, moved, value);
        return ERGO_OK;
    }
    t->tuning.is_set[moved] = true;
    t->tuning.values[moved] = value;
    t->wanted.is_set[moved] = false;
    return replace_pattern(v, t->pattern);
}

static ergo_code choose_origin(viewer *v, const input *in) {
    if (!v->base.paused || !input_pressed(in, ACTION_FROM_START))
        return ERGO_OK;
    v->from_start = !v->from_start;
    return v->from_start && v->time->origin > 0 ? replace_pattern(v, v->time->pattern) : ERGO_OK;
}

static void sound_ship(const viewer *v, const ergo_totals *totals) {
    cue heard = {totals->hits > 0 ? CUE_HURT : CUE_GRAZE, .position = v->ship.position, .count = 1};
    if (totals->hits > 0 || totals->grazes > 0)
        sound_play(v->base.app->sound, &heard, 1, v->settings.layout.field_size);
}

static ergo_code play(viewer *v, const input *in) {
    timeline *t = v->time;
    if (++v->waited_ticks < v->slowness)
        return ERGO_OK;
    v->waited_ticks = 0;
    v->ship.position = t->places.target;
    ship_steer(&v->ship, in, v->settings.layout.field_size);
    timeline_place(t, (places){t->places.emitter, v->ship.position});
    TRY(timeline_advance(t));
    v->goal = t->tick;
    v->base.ticks++;
    v->ship.position = t->places.target;
    sound_ship(v, &t->totals);
    return ship_follow(&v->ship, t->world, &t->totals);
}

static ergo_code pass_time(viewer *v, const input *in) {
    timeline *t = v->time;
    if (t->tick == v->goal && !v->base.paused)
        return play(v, in);
    double until = os_seconds() + seeking_seconds_a_tick;
    while (t->tick != v->goal && os_seconds() < until) {
        TRY(timeline_approach(t, v->goal));
        v->ship.hurt_ticks = 0;
    }
    ship_place(&v->ship, t->places.target);
    return ERGO_OK;
}

static void set_title(viewer *v) {
    char errors[32] = "", tick[32] = "", subject[sizeof v->base.title];
    int faults = v->source.fault_count;
    if (faults > 0)
        snprintf(errors, sizeof errors, "%d error%s, ", faults, faults > 1 ? "s" : "");
    if (v->base.paused)
        snprintf(tick, sizeof tick, "tick %d, ", v->time->tick);
    snprintf(subject, sizeof subject, "%s%s%s", errors, tick, os_file_name(v->source.path));
    screen_set_title(&v->base, subject);
}

static ergo_code advance(viewer *v, const input *in) {
    bool was_paused = v->base.paused;
    screen_follow_pause(&v->base, in);
    if (!was_paused)
        v->interrupted = in->interrupted;
    sound_set_music(v->base.app->sound, MUSIC_DANMAKU);
    TRY(choose_pattern(v, in));
    TRY(choose_rank(v, in));
    TRY(choose_parameters(v, in));
    TRY(choose_origin(v, in));
    controls_picture(v, in);
    controls_pointer(v, in); // first, since nothing can be moved during a seek
    controls_time(v, in);
    TRY(pass_time(v, in));
    for (int i = 0; i < v->sliders.count; i++)
        TRY(timeline_parameter(v->time, i, &v->sliders.items[i].value));
    v->troubles_told = trouble_warn(v->base.world, v->source.path, v->time->tick, v->troubles_told);
    v->ship.hits = v->time->contacts.hits;
    v->ship.grazes = v->time->contacts.grazes;
    set_title(v);
    return ERGO_OK;
}

static ergo_code tick(screen *s, const input *in, ergo_error *error) {
    return from_world(s->world, advance((viewer *)s, in), error);
}

static ergo_code draw_all(viewer *v, const ergo_view *view) {
    TRY(ship_draw(&v->ship, v->base.world, view->lag));
    TRY(overlay_draw(v, view));
    return ergo_world_draw(v->base.world, view);
}

static ergo_code draw(screen *s, ergo_view view, ergo_error *error) {
    viewer *v = (viewer *)s;
    // In slow motion, one tick's movement is spread over several.
    float ticks_ahead = (float)(v->slowness - 1 - v->waited_ticks);
    view.lag = s->paused ? 0 : (ticks_ahead + view.lag) / (float)v->slowness;
    view.hitboxes = v->hitboxes;
    view.no_bloom |= v->no_bloom;
    view.zoom = camera_zoom(&v->camera);
    view.pan = v->camera.pan;
    v->view = view;
    return from_world(s->world, draw_all(v, &view), error);
}

static void report(screen *s, cJSON *json) {
    const viewer *v = (const viewer *)s;
    json_add_text(json, "pattern", v->source.path);
    cJSON_AddNumberToObject(json, "rank", v->settings.rank);
    cJSON_AddNumberToObject(json, "pattern_tick", v->time->tick);
    cJSON_AddNumberToObject(json, "played_from", v->time->origin);
    cJSON_AddNumberToObject(json, "files", v->settings.files.count);
    cJSON_AddNumberToObject(json, "reloads", v->reloads);
    cJSON_AddItemToObject(json, "emitter", json_point(v->time->places.emitter));
    sliders_report(&v->sliders, json);
    faults_report(&v->source, json);
    cJSON *warnings = cJSON_AddArrayToObject(json, "warnings");
    for (trouble which = 0; warnings && which < TROUBLES; which++) {
        trouble_text said = trouble_describe(s->world, which);
        if (said.text[0])
            cJSON_AddItemToArray(warnings, cJSON_CreateString(said.text));
    }
    ship_report(&v->ship, json);
}

static void destroy(screen *s) {
    viewer *v = (viewer *)s;
    timeline_destroy(v->time);
    playlist_free(&v->own_files);
    free(v);
}

screen *viewer_open(const void *desc, app *shared, ergo_error *error) {
    static const screen_kind kind = {tick, draw, report, destroy};
    viewer *v = allocate(sizeof *v, error);
    if (!v)
        return NULL;
    v->settings = *(const viewer_settings *)desc;
    const viewer_layout *layout = &v->settings.layout;
    v->slowness = 1;
    v->ship = (ship){.size = ship_size, .speed = ship_speed};
    ship_place(&v->ship, layout->ship_position);
    v->time = timeline_create(shared->gl_loader, shared->shader_cache, layout->field_size,
                              (places){layout->emitter_position, layout->ship_position}, error);
    ergo_world *world = v->time ? v->time->world : NULL;
    v->base = (screen){.kind = &kind, .app = shared, .world = world};
    if (world && from_world(world, start_file(v, v->settings.first, false), error) == ERGO_OK)
        return &v->base;
    destroy(&v->base);
    return NULL;
}
