#include "ui/gauges.h"

enum {
    PASSES_SHOWN = 6
};

static const double reading_seconds = 0.5;

ergo_code gauges_reset(gauges *g, ergo_world *world) {
    *g = (gauges){0};
    ergo_world_pass_times(world, g->passes);
    return ergo_world_count_particles(world, &g->particles);
}

// qsort may allocate.
static void sort_slowest_first(ergo_pass_time *passes, int count) {
    for (int next = 1; next < count; next++) {
        ergo_pass_time pass = passes[next];
        int at = next;
        for (; at > 0 && passes[at - 1].milliseconds < pass.milliseconds; at--)
            passes[at] = passes[at - 1];
        passes[at] = pass;
    }
}

ergo_code gauges_add_frame(gauges *g, ergo_world *world, double seconds) {
    samples_add(&g->frame_milliseconds, seconds * 1000);
    g->unread_frames++;
    g->unread_seconds += seconds;
    if (g->unread_seconds < reading_seconds && g->frame_milliseconds.count > 1)
        return ERGO_OK;
    g->pass_count = ergo_world_pass_times(world, g->passes);
    for (int i = 0; i < g->pass_count; i++)
        g->passes[i].milliseconds /= g->unread_frames;
    sort_slowest_first(g->passes, g->pass_count);
    g->mean_milliseconds = g->unread_seconds * 1000 / g->unread_frames;
    g->unread_frames = 0;
    g->unread_seconds = 0;
    return ergo_world_count_particles(world, &g->particles);
}

void gauges_show(const gauges *g, panel *p) {
    if (g->frame_milliseconds.count == 0)
        return;
    panel_row(p, ROW_GAP, "", "");
    panel_milliseconds(p, ROW_PLAIN, "frame", g->mean_milliseconds);
    double others = 0;
    for (int i = 0; i < g->pass_count; i++)
        if (i < PASSES_SHOWN)
            panel_milliseconds(p, ROW_SMALL, g->passes[i].name, g->passes[i].milliseconds);
        else
            others += g->passes[i].milliseconds;
    if (g->pass_count > PASSES_SHOWN)
        panel_milliseconds(p, ROW_SMALL, "other passes", others);
}

void gauges_report(const gauges *g, cJSON *json) {
    cJSON *frames = cJSON_AddObjectToObject(json, "frame_ms");
    cJSON_AddNumberToObject(frames, "frames", g->frame_milliseconds.count);
    cJSON_AddNumberToObject(frames, "median", samples_percentile(&g->frame_milliseconds, 50));
    cJSON_AddNumberToObject(frames, "p99", samples_percentile(&g->frame_milliseconds, 99));
    cJSON *passes = cJSON_AddObjectToObject(json, "pass_ms");
    for (int i = 0; i < g->pass_count; i++)
        cJSON_AddNumberToObject(passes, g->passes[i].name, g->passes[i].milliseconds);
}
