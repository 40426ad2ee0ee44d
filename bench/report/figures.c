#include "report/figures.h"

#include "names.h"

#include "errors/passing.h"
#include "reports/json.h"

#include <math.h>
#include <stdio.h>

void figures_add(cJSON *object, const char *name, double value) {
    char digits[32];
    snprintf(digits, sizeof digits, "%.4g", value);
    if (isfinite(value))
        cJSON_AddNumberToObject(object, name, strtod(digits, NULL));
    else
        cJSON_AddNullToObject(object, name);
}

static void add_spread(cJSON *object, const samples *ms) {
    figures_add(object, "median_ms", samples_percentile(ms, 50));
    figures_add(object, "p99_ms", samples_percentile(ms, 99));
}

static void add_counts(cJSON *result, contender *c, size_t gpu_bytes) {
    headcount counts = {0};
    c->count(c, &counts);
    cJSON *live = cJSON_AddObjectToObject(result, "live");
    cJSON_AddNumberToObject(live, "bullets", counts.bullets);
    cJSON_AddNumberToObject(live, "scripts", counts.scripts);
    cJSON_AddNumberToObject(live, "particles", counts.particles);
    cJSON_AddNumberToObject(live, "hits", counts.hits);
    cJSON *drawn = cJSON_AddObjectToObject(result, "drawn");
    cJSON_AddNumberToObject(drawn, "bullet_quads", counts.drawn.bullet_quads);
    cJSON_AddNumberToObject(drawn, "bullet_splats", counts.drawn.bullet_splats);
    cJSON_AddNumberToObject(drawn, "bullets_culled", counts.drawn.bullets_culled);
    cJSON_AddNumberToObject(drawn, "particle_quads", counts.drawn.particle_quads);
    cJSON_AddNumberToObject(drawn, "particle_splats", counts.drawn.particle_splats);
    cJSON *memory = cJSON_AddObjectToObject(result, "memory");
    cJSON_AddNumberToObject(memory, "gpu_bytes", (double)gpu_bytes);
    cJSON_AddNumberToObject(memory, "cpu_array_bytes", (double)counts.cpu_bytes);
    if (counts.most_passes.frame == 0)
        return;
    cJSON *most = cJSON_AddObjectToObject(result, "most_passes");
    cJSON_AddNumberToObject(most, "gameplay", counts.most_passes.gameplay);
    cJSON_AddNumberToObject(most, "decoration", counts.most_passes.decoration);
    cJSON_AddNumberToObject(most, "frame", counts.most_passes.frame);
}

static void add_traffic(cJSON *result, const record *r) {
    double count = r->whole_ms.count;
    cJSON *traffic = cJSON_AddObjectToObject(result, "traffic");
    figures_add(traffic, "passes", (double)r->traffic.passes / count);
    figures_add(traffic, "uploaded_bytes", (double)r->traffic.uploaded_bytes / count);
    figures_add(traffic, "downloaded_bytes", (double)r->traffic.downloaded_bytes / count);
    figures_add(traffic, "copied_bytes", (double)r->traffic.copied_bytes / count);
}

// Slowest first.
static void add_passes(cJSON *result, const record *r) {
    cJSON *passes = cJSON_AddArrayToObject(result, "passes");
    bool added[ERGO_MAX_PASSES] = {0};
    for (int place = 0; place < r->pass_count; place++) {
        int worst = -1;
        for (int i = 0; i < r->pass_count; i++)
            if (!added[i] && (worst < 0 || r->passes[i].total_ms > r->passes[worst].total_ms))
                worst = i;
        added[worst] = true;
        cJSON *pass = cJSON_CreateObject();
        cJSON_AddItemToArray(passes, pass);
        cJSON_AddStringToObject(pass, "name", r->passes[worst].name);
        figures_add(pass, "ms", r->passes[worst].total_ms / r->pass_samples);
        add_spread(pass, &r->passes[worst].ms);
    }
}

void figures_add_record(cJSON *result, const record *r, const record *ours, size_t gpu_bytes) {
    double ms = samples_percentile(&r->round_ms, 50);
    double quartiles = samples_percentile(&r->round_ms, 75) - samples_percentile(&r->round_ms, 25);
    figures_add(result, "ms", ms);
    figures_add(result, "noise", quartiles / ms);
    add_spread(result, &r->whole_ms);
    cJSON_AddNumberToObject(result, "samples", r->whole_ms.count);
    figures_add(result, "cores", r->processor_seconds / r->timed_seconds);
    figures_add(result, "time_over_ours", ms / samples_percentile(&ours->round_ms, 50));
    add_spread(cJSON_AddObjectToObject(result, "cpu"), &r->cpu_ms);
    add_counts(result, r->contender, gpu_bytes);
    add_traffic(result, r);
    add_passes(result, r);
}

// A time that is not a number would compare as no regression.
static ergo_code check_times(const char *path, const cJSON *one, ergo_error *error) {
    for (contender_kind kind = OURS; kind < CONTENDERS; kind++) {
        const cJSON *ms = figures_item(figures_result(one, kind), "ms");
        if (ms && !cJSON_IsNumber(ms))
            return fail_in_file(error, ERGO_FILE, path, 0, "the \"ms\" of %s in %s is not a number",
                                contender_names[kind], figures_text(one, "name"));
    }
    return ERGO_OK;
}

ergo_code figures_load(const char *path, cJSON **report, ergo_error *error) {
    TRY(json_load(path, report, error));
    if (!cJSON_IsArray(figures_item(*report, "trials")))
        return fail_in_file(error, ERGO_FILE, path, 0, "not the JSON that ergo-bench saves");
    for (const cJSON *one = figures_first(*report, "trials"); one; one = one->next)
        TRY(check_times(path, one, error));
    return ERGO_OK;
}

const cJSON *figures_item(const cJSON *object, const char *name) {
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, name) : NULL;
}

const cJSON *figures_first(const cJSON *object, const char *array) {
    return cJSON_GetArrayItem(figures_item(object, array), 0);
}

double figures_number(const cJSON *object, const char *name) {
    const cJSON *item = figures_item(object, name);
    return cJSON_IsNumber(item) ? item->valuedouble : (double)NAN;
}

const char *figures_text(const cJSON *object, const char *name) {
    const char *text = cJSON_GetStringValue(figures_item(object, name));
    return text ? text : "";
}

const cJSON *figures_trial(const cJSON *report, const char *name) {
    for (const cJSON *one = figures_first(report, "trials"); one; one = one->next)
        if (strcmp(figures_text(one, "name"), name) == 0)
            return one;
    return NULL;
}

const cJSON *figures_result(const cJSON *one_trial, contender_kind kind) {
    return figures_item(figures_item(one_trial, "results"), contender_names[kind]);
}

double figures_ratio(const cJSON *one_trial, contender_kind kind) {
    return figures_number(figures_result(one_trial, kind), "time_over_ours");
}
