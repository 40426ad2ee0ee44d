// What the viewer draws over the pattern: counts, errors, the plot of time and the handles.
#include "workbench/private.h"

#include "basics/floats.h"
#include "errors/passing.h"
#include "loop/notices.h"
#include "loop/prompts.h"
#include "ui/sign.h"
#include "ui/wording.h"
#include "workbench/faults.h"

#include <stdio.h>

enum {
    LEAST_PLOT_TICKS = 10 * ERGO_TICKS_PER_SECOND,
    PLOT_COLUMNS = 100,
};

static const float counts_width = 230, plot_width = 340, plot_height = 56;
static const float sliders_lift = 148; // clears the plot at its tallest
static const float emitter_radius = 9, lit_radius = 20;

static const char *const keys[] = {
    "{comma} {period}",
    "one tick back, on",
    "{left_bracket} {right_bracket}",
    "one second back, on",
    "{minus} {equal}",
    "slower, faster",
    "{1} {2}",
    "lower, higher rank",
    "{3} {4}, {5}, {6}",
    "move, choose, reset sliders",
    "{7} {8}, {c}",
    "scroll, hide the source",
    "{restart}",
    "restart",
    "{n|pad_x}, Backspace",
    "next, previous file",
    "drag",
    "emitter, ship, time",
    "{i} {o}, wheel",
    "zoom",
    "{h} {b} {f1}",
    "hitboxes, bloom, overlay",
    NULL,
};

static void count_if_any(panel *p, const char *label, uint64_t count, row_look look) {
    if (count > 0)
        panel_row(p, look, label, wording_count((int64_t)count).text);
}

static ergo_code draw_counts(const viewer *v, const ergo_view *view) {
    panel counts = {.min_width = counts_width};
    char text[32] = "";
    panel_file_row(&counts, v->source.path, v->file, v->settings.files.count);
    ergo_stats stats = ergo_world_stats(v->base.world);
    panel_count(&counts, "bullets", stats.bullets);
    panel_count(&counts, "fired", (int64_t)stats.fired);
    panel_count(&counts, "hits", v->ship.hits);
    panel_count(&counts, "grazes", v->ship.grazes);
    snprintf(text, sizeof text, "%.2f", v->settings.rank);
    panel_row(&counts, ROW_PLAIN, "rank", text);
    count_if_any(&counts, "dropped", stats.dropped, ROW_WARNING);
    if (stats.dropped > 0) {
        ergo_world_desc room = ergo_world_info(v->base.world).desc;
        panel_row(&counts, ROW_SMALL, "room for bullets", wording_count(room.bullet_capacity).text);
        panel_row(&counts, ROW_SMALL, "room for lasers", wording_count(room.laser_capacity).text);
    }
    count_if_any(&counts, "script overruns", stats.script_overruns, ROW_WARNING);
    count_if_any(&counts, "divisions by zero", stats.divisions_by_zero, ROW_WARNING);
    count_if_any(&counts, "warnings in the terminal", (uint64_t)v->source.warning_count,
                 ROW_WARNING);
    panel_row(&counts, ROW_GAP, "", "");
    panel_row(&counts, ROW_SMALL, "running scripts", wording_count(stats.scripts).text);
    panel_row(&counts, ROW_SMALL, "lasers", wording_count(stats.lasers).text);
    panel_row(&counts, ROW_SMALL, "fly", prompt_text(v->base.app, "{move}").text);
    panel_row(&counts, ROW_SMALL, "pause, all keys", prompt_text(v->base.app, "{pause}").text);
    if (v->news_ticks > 0 && v->source.fault_count == 0)
        panel_row(&counts, ROW_NEWS, "Reloaded", "");
    return panel_draw(&counts, v->base.world, view, (vec){0, 0});
}

int overlay_plot_ticks(const timeline *t) {
    int recorded = t->latest - timeline_earliest(t);
    return recorded > LEAST_PLOT_TICKS ? recorded : LEAST_PLOT_TICKS;
}

static void draw_cursor(sign *s, const viewer *v, tone which, int tick, float width) {
    float share = (float)(tick - timeline_earliest(v->time)) / (float)overlay_plot_ticks(v->time);
    float x = v->plot.size.x * glm_min(share, 1);
    sign_line(s, sign_ink(s, which, width, 4), (vec){x, 0}, (vec){x, v->plot.size.y});
}

// The count of bullets at each tick. What lies ahead after going back is dim.
static ergo_code draw_plot(const viewer *v) {
    const timeline *t = v->time;
    sign s = {.painter.world = t->world, .origin = v->plot.corner, .unit = 1, .opacity = 1};
    vec size = v->plot.size;
    sign_line(&s, sign_ink(&s, TONE_FAINT, 1, 0), (vec){0, size.y}, size);
    for (int column = 0; column < PLOT_COLUMNS; column++) {
        int tick = timeline_earliest(t) + overlay_plot_ticks(t) * (column + 1) / PLOT_COLUMNS;
        if (tick > t->latest)
            break;
        float share = (float)timeline_moment(t, tick)->bullets / glm_max((float)t->most_bullets, 1);
        vec bar = {size.x / PLOT_COLUMNS, size.y * glm_min(share, 1)};
        ink fill = ink_faded(sign_ink(&s, TONE_ACCENT, 0, 0), tick <= t->tick ? 0.55f : 0.15f);
        if (bar.y > 0)
            sign_box(&s, fill, (vec){bar.x * (float)column, size.y - bar.y}, bar, 0);
    }
    if (v->goal != t->tick)
        draw_cursor(&s, v, TONE_GOLD, v->goal, 2);
    draw_cursor(&s, v, TONE_BRIGHT, t->tick, v->hovered == GRIP_TIME ? 3 : 1.5f);
    return s.painter.code;
}

static ergo_code draw_time(viewer *v, const ergo_view *view) {
    const vec anchor = {1, 1};
    panel time = {.min_width = plot_width, .picture_height = plot_height};
    char tick[48], speed[32] = "";
    snprintf(tick, sizeof tick, "tick %d", v->time->tick);
    if (v->slowness > 1)
        snprintf(speed, sizeof speed, "1/%d speed", v->slowness);
    panel_row(&time, ROW_NEWS, tick, v->goal != v->time->tick ? "seeking" : speed);
    if (v->time->origin > 0) {
        snprintf(tick, sizeof tick, "played from tick %d", v->time->origin);
        panel_row(&time, ROW_SMALL, tick,
                  v->base.paused ? prompt_text(v->base.app, "key {0}: from the start").text : "");
    } else if (v->from_start && v->base.paused) {
        panel_row(&time, ROW_SMALL, "saves play from the start",
                  prompt_text(v->base.app, "key {0}: undo").text);
    }
    v->plot = panel_picture(&time, view, anchor);
    TRY(panel_draw(&time, v->base.world, view, anchor));
    return draw_plot(v);
}

static ergo_code draw_handles(const viewer *v) {
    const timeline *t = v->time;
    painter p = {.world = t->world};
    ink pink = {ERGO_LAYER_SHIP, tone_colour(TONE_PINK), 1.5f, 4};
    vec body = v->held == GRIP_EMITTER ? t->places.emitter : timeline_emitter_body(t);
    paint_polygon(&p, pink, pose_at(body, 0, emitter_radius), 4, 1);
    paint_disc(&p, pink, t->places.emitter, emitter_radius / 4); // where it started
    grip lit = v->held != GRIP_NONE ? v->held : v->hovered;
    if (lit == GRIP_EMITTER || lit == GRIP_TARGET)
        paint_circle(&p, (ink){ERGO_LAYER_SHIP, tone_colour(TONE_PLAIN), 1, 3},
                     lit == GRIP_EMITTER ? body : t->places.target, lit_radius);
    return p.code;
}

ergo_code overlay_draw(viewer *v, const ergo_view *view) {
    bool shown = !v->settings.no_overlay;
    if (shown) {
        TRY(draw_handles(v));
        TRY(draw_counts(v, view));
        TRY(draw_time(v, view));
        TRY(page_draw(&v->page, &v->source, v->base.world, view));
    }
    float lift = shown ? page_height(&v->page, &v->source) : 0;
    TRY(faults_draw(&v->source, v->time->pattern.id != 0, lift, v->base.world, view));
    TRY(notices_draw(&v->base, view, shown ? keys : NULL, NULL));
    v->sliders.lift = sliders_lift;
    return shown ? sliders_draw(&v->sliders, v->base.world, view) : ERGO_OK;
}
