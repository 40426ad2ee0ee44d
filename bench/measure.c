#include "measure.h"

#include "context/driver.h"
#include "context/headless.h"
#include "errors/passing.h"
#include "system/os.h"

enum {
    MIN_ROUNDS = 3,
    PUBLISHED_SAMPLES = 12,
    TURNS = 10, // a round that may be cut short takes about this share of the time
    MAX_PASS_SAMPLES = 120,
    PASS_SHARE = 4,
};

static const double slow_seconds = 2;

// After these, a published run asks no more of a contender: other runs will repeat it.
static const double engine_patience_seconds = 3, baseline_patience_seconds = 1.5;

static ergo_code rewind_contender(contender *c, ergo_error *error) {
    if (c->rewind)
        TRY(c->rewind(c, error));
    driver_finish(headless_gl_loader);
    return ERGO_OK;
}

static ergo_code take_sample(contender *c, sample_times *times, ergo_error *error) {
    if (os_asked_to_end())
        return fail(error, ERGO_UNSUPPORTED, "stopped before the end, as asked");
    c->waited_seconds = 0;
    times->start = os_seconds();
    TRY(c->sample(c, error));
    times->submitted = os_seconds();
    driver_finish(headless_gl_loader);
    times->done = os_seconds();
    return c->gpu ? gpu_check(c->gpu, error) : ERGO_OK;
}

static gpu_traffic traffic_of(const contender *c) {
    return c->gpu ? gpu_get_traffic(c->gpu) : (gpu_traffic){0};
}

static void add_traffic(gpu_traffic *sum, gpu_traffic before, gpu_traffic after) {
    sum->passes += after.passes - before.passes;
    sum->uploaded_bytes += after.uploaded_bytes - before.uploaded_bytes;
    sum->downloaded_bytes += after.downloaded_bytes - before.downloaded_bytes;
    sum->copied_bytes += after.copied_bytes - before.copied_bytes;
}

// Returns its seconds.
static double keep_sample(record *r, sample_times times) {
    samples_add(&r->whole_ms, (times.done - times.start) * 1e3);
    samples_add(&r->cpu_ms, (times.submitted - times.start - r->contender->waited_seconds) * 1e3);
    r->timed_seconds += times.done - times.start;
    return times.done - times.start;
}

ergo_code measure_warm_up(record *r, const settings *s, ergo_error *error) {
    contender *c = r->contender;
    gpu_traffic before = traffic_of(c);
    sample_times times = {0};
    double processor = os_cpu_seconds();
    TRY(take_sample(c, &times, error));
    if (s->quick && !c->cyclic && times.done - times.start > slow_seconds) {
        r->processor_seconds = os_cpu_seconds() - processor;
        r->spent_seconds = keep_sample(r, times);
        samples_add(&r->round_ms, r->spent_seconds * 1e3);
        add_traffic(&r->traffic, before, traffic_of(c));
    }
    return ERGO_OK;
}

static ergo_code time_round(record *r, const settings *s, ergo_error *error) {
    contender *c = r->contender;
    double start = os_seconds();
    TRY(rewind_contender(c, error));
    gpu_traffic before = traffic_of(c);
    double seconds = 0, processor = os_cpu_seconds();
    int ticks = 0;
    do {
        sample_times times = {0};
        TRY(take_sample(c, &times, error));
        seconds += keep_sample(r, times);
    } while (++ticks < c->round_ticks && (c->cyclic || seconds < s->seconds / TURNS));
    r->processor_seconds += os_cpu_seconds() - processor;
    samples_add(&r->round_ms, seconds * 1e3 / ticks);
    add_traffic(&r->traffic, before, traffic_of(c));
    r->spent_seconds += os_seconds() - start;
    return ERGO_OK;
}

static bool wants_more(const record *r, bool is_engine, const settings *s) {
    if (!r->contender || r->whole_ms.count + r->contender->round_ticks > SAMPLES_KEPT)
        return false;
    if (r->contender->fixed_rounds)
        return r->round_ms.count < r->contender->fixed_rounds;
    bool too_few = r->round_ms.count < (s->quick ? 1 : MIN_ROUNDS);
    if (s->published)
        too_few =
            (too_few || r->whole_ms.count < PUBLISHED_SAMPLES) &&
            r->spent_seconds < (is_engine ? engine_patience_seconds : baseline_patience_seconds);
    return too_few || r->spent_seconds < s->seconds;
}

ergo_code measure_wholes(record records[CONTENDERS], const settings *s, ergo_error *error) {
    for (;;) {
        record *next = NULL;
        for (record *r = records; r < records + CONTENDERS; r++)
            if (wants_more(r, r == &records[OURS], s) &&
                (!next || r->spent_seconds < next->spent_seconds))
                next = r;
        if (!next)
            return ERGO_OK;
        TRY(time_round(next, s, error));
    }
}

// A pass counts as taking no time in the samples that do not run it.
static void record_passes(record *r) {
    ergo_pass_time times[ERGO_MAX_PASSES];
    int count = gpu_pass_times(r->contender->gpu, times);
    r->pass_samples++;
    for (int i = 0; i < count; i++) {
        pass_record *pass = r->passes;
        while (pass->name && strcmp(pass->name, times[i].name) != 0)
            pass++;
        r->pass_count += !pass->name;
        pass->name = times[i].name;
        pass->total_ms += times[i].milliseconds;
        samples_add(&pass->ms, times[i].milliseconds);
    }
    for (pass_record *pass = r->passes; pass < r->passes + r->pass_count; pass++)
        while (pass->ms.count < r->pass_samples)
            samples_add(&pass->ms, 0);
}

static ergo_code time_passes_round(record *r, const settings *s, trace *timeline, double deadline,
                                   ergo_error *error) {
    contender *c = r->contender;
    TRY(rewind_contender(c, error));
    gpu_time_passes(c->gpu, true);
    // A quick run cuts a round of frames short, as they differ little.
    bool whole = c->cyclic && (!s->quick || c->round_ticks > TURNS);
    int ticks = 0;
    do {
        sample_times times = {0};
        TRY(take_sample(c, &times, error));
        trace_sample(timeline, times);
        record_passes(r);
    } while (++ticks < c->round_ticks && (whole || os_seconds() < deadline));
    gpu_time_passes(c->gpu, false);
    return ERGO_OK;
}

ergo_code measure_passes(record *r, const settings *s, trace *timeline, ergo_error *error) {
    if (!r->contender->gpu)
        return ERGO_OK;
    trace_follow(timeline, r->contender->gpu);
    double deadline = os_seconds() + s->seconds / PASS_SHARE;
    int fixed = r->contender->fixed_rounds;
    do
        TRY(time_passes_round(r, s, timeline, deadline, error));
    while (fixed ? r->pass_samples < fixed
                 : os_seconds() < deadline && r->pass_samples < MAX_PASS_SAMPLES);
    return ERGO_OK;
}
