#include "report/trace.h"

#include "catalogue.h"

#include "system/os.h"

#include <math.h>
#include <stdio.h>

enum {
    CPU_TRACK = 1,
    GPU_TRACK
};

static cJSON *add_event(trace *t, const char *phase, const char *name, int track) {
    cJSON *event = cJSON_CreateObject();
    cJSON_AddItemToArray(t->events, event);
    cJSON_AddStringToObject(event, "ph", phase);
    cJSON_AddStringToObject(event, "name", name);
    cJSON_AddNumberToObject(event, "pid", t->process);
    cJSON_AddNumberToObject(event, "tid", t->process * GPU_TRACK + track);
    return event;
}

static void add_label(trace *t, const char *what, int track, const char *label) {
    cJSON *event = add_event(t, "M", what, track);
    cJSON_AddStringToObject(cJSON_AddObjectToObject(event, "args"), "name", label);
}

// Both ends are rounded alike, so that neighbours never overlap.
static void add_span(trace *t, const char *name, int track, double from, double to) {
    double from_ns = round((from - t->start_seconds) * 1e9);
    double to_ns = fmax(round((to - t->start_seconds) * 1e9), from_ns);
    cJSON *event = add_event(t, "X", name, track);
    cJSON_AddNumberToObject(event, "ts", from_ns / 1e3);
    cJSON_AddNumberToObject(event, "dur", (to_ns - from_ns) / 1e3);
}

void trace_begin(trace *t, const char *trial_name, const char *contender_name) {
    if (!t)
        return;
    char label[2 * TRIAL_NAME_BYTES];
    snprintf(label, sizeof label, "%s %s", trial_name, contender_name);
    t->process++;
    add_label(t, "process_name", CPU_TRACK, label);
    add_label(t, "thread_name", CPU_TRACK, "CPU");
    add_label(t, "thread_name", GPU_TRACK, "GPU");
}

static double seconds_of(const trace *t, uint64_t gpu_ns) {
    return t->gpu_start_seconds + (double)(int64_t)(gpu_ns - t->gpu_start_ns) * 1e-9;
}

static void hear(void *context, const char *pass, uint64_t start_ns, uint64_t stop_ns) {
    trace *t = context;
    add_span(t, pass, GPU_TRACK, seconds_of(t, start_ns), seconds_of(t, stop_ns));
}

void trace_follow(trace *t, gpu *g) {
    if (!t)
        return;
    GLint64 now_ns = 0;
    gpu_gl(g)->GetInteger64v(GL_TIMESTAMP, &now_ns);
    t->gpu_start_seconds = os_seconds();
    t->gpu_start_ns = (uint64_t)now_ns;
    gpu_listen(g, (gpu_listener){hear, t});
}

void trace_sample(trace *t, sample_times times) {
    if (!t)
        return;
    add_span(t, "tick and submit", CPU_TRACK, times.start, times.submitted);
    add_span(t, "wait for the GPU", CPU_TRACK, times.submitted, times.done);
}
