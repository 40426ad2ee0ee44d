// GPU time for each pass, from a pair of timestamps round each run.
#include "gpu/private.h"

#include "descriptors/check.h"

#include <string.h>

void gpu_time_passes(gpu *g, bool enabled) {
    g->timers.enabled = enabled;
    if (enabled && !g->timers.queries[0])
        g->gl.GenQueries(COUNT_OF(g->timers.queries), g->timers.queries);
}

void gpu_listen(gpu *g, gpu_listener listener) {
    g->timers.listener = listener;
}

static void collect(gpu *g) {
    gpu_timers *timers = &g->timers;
    for (size_t span = 0; span < (size_t)timers->span_count; span++) {
        GLuint64 start = 0;
        GLuint64 stop = 0;
        g->gl.GetQueryObjectui64v(timers->queries[2 * span], GL_QUERY_RESULT, &start);
        g->gl.GetQueryObjectui64v(timers->queries[2 * span + 1], GL_QUERY_RESULT, &stop);
        ergo_pass_time *total = &timers->totals[timers->span_timer[span]];
        total->milliseconds += stop > start ? (double)(stop - start) * 1e-6 : 0;
        total->runs++;
        if (timers->listener.hear)
            timers->listener.hear(timers->listener.context,
                                  g->passes[timers->span_timer[span]].name, start, stop);
    }
    timers->span_count = 0;
}

// Intel's iris queues compute work apart from everything else, timestamps included, so one would be
// taken without waiting for it. llvmpipe takes a timestamp only when it next rasterises, after the
// vertex shaders have run.
static void stamp(gpu *g, size_t end) {
    if (g->untimed_compute)
        g->gl.Finish();
    g->gl.QueryCounter(g->timers.queries[2 * (size_t)g->timers.span_count + end], GL_TIMESTAMP);
    if (g->untimed_compute)
        g->gl.Flush();
    if (g->limits.software)
        g->gl.Finish();
}

void timer_start(gpu_pass *pass) {
    gpu *g = pass->owner;
    if (!g->timers.enabled)
        return;
    if (g->timers.span_count == GPU_MAX_SPANS)
        collect(g);
    stamp(g, 0);
}

void timer_stop(gpu_pass *pass) {
    gpu *g = pass->owner;
    if (!g->timers.enabled)
        return;
    stamp(g, 1);
    g->timers.span_timer[g->timers.span_count++] = pass->timer;
}

int gpu_pass_times(gpu *g, ergo_pass_time times[ERGO_MAX_PASSES]) {
    gpu_borrow(g);
    collect(g);
    gpu_give_back(g);
    int count = 0;
    for (int i = 0; i < g->pass_count && count < ERGO_MAX_PASSES; i++) {
        if (g->timers.totals[i].runs == 0)
            continue;
        times[count] = g->timers.totals[i];
        times[count++].name = g->passes[i].name;
    }
    memset(g->timers.totals, 0, sizeof g->timers.totals);
    return count;
}
