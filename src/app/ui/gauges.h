// The stress screen's measurements: whole frames, GPU passes and live particles.
#pragma once

#include "reports/samples.h"
#include "ui/panel.h"

#include <cJSON.h>

typedef struct {
    samples frame_milliseconds;

    // As of the last reading. Each pass has its time in an average frame, the slowest first.
    ergo_pass_time passes[ERGO_MAX_PASSES];
    int pass_count;
    double mean_milliseconds;
    int particles;

    int unread_frames;
    double unread_seconds;
} gauges;

// Forgets what was measured, such as during a warm-up.
ergo_code gauges_reset(gauges *g, ergo_world *world);

// Takes a reading about twice a second, since each waits for the GPU.
ergo_code gauges_add_frame(gauges *g, ergo_world *world, double seconds);

void gauges_show(const gauges *g, panel *p);
void gauges_report(const gauges *g, cJSON *json);
