#include "ui/frame_graph.h"

#include "basics/floats.h"
#include "errors/passing.h"

#include <math.h>

static const float panel_width = 300, plot_height = 90;
static const float late_share = 1.5f, least_top_share = 2; // of the budget
static const ergo_rgba waiting_colour = {0.02f, 0.06f, 0.14f, 1}, busy_colour = {0.1f, 0.7f, 1, 1},
                       late_colour = {1, 0.4f, 0.05f, 1}, budget_colour = {0.6f, 0.7f, 0.9f, 0.7f};

// A screen that times its own world shows the passes itself, and each can be read only once.
static bool times_itself(const ergo_world *world) {
    return ergo_world_info(world).desc.time_passes;
}

static void switch_timers(const frame_graph *g, ergo_world *world) {
    ergo_world_time_passes(world, g->shown || times_itself(world));
}

ergo_code frame_graph_toggle(frame_graph *g, ergo_world *world) {
    bool shown = !g->shown;
    memset(g, 0, sizeof *g);
    g->shown = shown;
    switch_timers(g, world);
    return times_itself(world) ? ERGO_OK : gauges_reset(&g->gauges, world);
}

ergo_code frame_graph_measure(frame_graph *g, ergo_world *world, double seconds,
                              double busy_seconds) {
    switch_timers(g, world); // the screen may have changed its world
    if (!g->shown || seconds <= 0)
        return ERGO_OK;
    g->frames[g->next].whole = (float)(1000 * seconds);
    g->frames[g->next].busy = (float)(1000 * fmin(busy_seconds, seconds));
    g->next = (g->next + 1) % GRAPH_FRAMES;
    return times_itself(world) ? ERGO_OK : gauges_add_frame(&g->gauges, world, seconds);
}

static float slowest_frame(const frame_graph *g) {
    float slowest = 0;
    for (int i = 0; i < GRAPH_FRAMES; i++)
        slowest = fmaxf(slowest, g->frames[i].whole);
    return slowest;
}

// It stands on the plot's floor. Its place and lengths are shares of the plot.
static ergo_code draw_bar(ergo_world *world, panel_area plot, float middle, ergo_vec2 size,
                          ergo_rgba colour) {
    ergo_vec2 half_size = xy_scale(xy_mul(size, plot.size), 0.5f);
    ergo_vec2 centre = {plot.corner.x + middle * plot.size.x,
                        plot.corner.y + plot.size.y - half_size.y};
    return ergo_draw_shape(world,
                           &(ergo_shape){ERGO_LAYER_HUD, centre, half_size, .colour = colour});
}

static ergo_code draw_plot(const frame_graph *g, ergo_world *world, panel_area plot, float budget) {
    const float width = 1.0f / GRAPH_FRAMES;
    float top = fmaxf(slowest_frame(g), least_top_share * budget);
    for (int i = 0; i < GRAPH_FRAMES; i++) {
        float whole = g->frames[(g->next + i) % GRAPH_FRAMES].whole;
        float busy = g->frames[(g->next + i) % GRAPH_FRAMES].busy;
        float middle = ((float)i + 0.5f) * width;
        if (whole == 0)
            continue;
        TRY(draw_bar(world, plot, middle, (ergo_vec2){width, whole / top}, waiting_colour));
        TRY(draw_bar(world, plot, middle, (ergo_vec2){width, busy / top},
                     whole > late_share * budget ? late_colour : busy_colour));
    }
    float y = plot.corner.y + plot.size.y * (1 - budget / top);
    ergo_line mark = {ERGO_LAYER_HUD,
                      {plot.corner.x, y},
                      {plot.corner.x + plot.size.x, y},
                      1,
                      .colour = budget_colour};
    return ergo_draw_line(world, &mark);
}

ergo_code frame_graph_draw(const frame_graph *g, ergo_world *world, const ergo_view *view,
                           double budget_seconds) {
    if (!g->shown)
        return ERGO_OK;
    const ergo_vec2 anchor = {1, 0.85f}; // clear of the corners, where a HUD goes
    panel figures = {.min_width = panel_width, .picture_height = plot_height};
    panel_row(&figures, ROW_TITLE, "FRAME TIME", "");
    panel_milliseconds(&figures, ROW_SMALL, "aim (the line)", 1000 * budget_seconds);
    panel_milliseconds(&figures, ROW_SMALL, "slowest", (double)slowest_frame(g));
    if (!times_itself(world))
        gauges_show(&g->gauges, &figures);
    TRY(panel_draw(&figures, world, view, anchor));
    return draw_plot(g, world, panel_picture(&figures, view, anchor),
                     (float)(1000 * budget_seconds));
}
