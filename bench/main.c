// ergo-bench: the command line, and the order of a run.
#include "outputs.h"
#include "plan.h"
#include "report/compare.h"
#include "report/figures.h"
#include "report/ratios.h"
#include "report/table.h"
#include "report/targets.h"
#include "trial.h"

#include "gpu/gpu.h"
#include "host/fail.h"
#include "host/headless.h"
#include "host/json.h"
#include "host/os.h"

#include <limits.h>

static const double usual_seconds = 2, quick_seconds = 0.5;

typedef struct {
    settings settings;
    bool list;
    const char *json, *trace, *compare, *load;
    FILE *out; // for the tables
    plan plan;
} request;

static ergo_code check_files(const request *r, ergo_error *error) {
    const report_files files = {r->json, r->trace, r->compare, r->load};
    TRY(outputs_check_run(&files, &r->settings, &r->plan, error));
    return r->settings.pattern ? ergo_pattern_check(r->settings.pattern, error) : ERGO_OK;
}

static ergo_code describe_machine(cJSON *report, ergo_error *error) {
    gpu *g = gpu_create(headless_gl_loader, false, error);
    if (!g)
        return error->code;
    const gpu_limits *limits = gpu_get_limits(g);
    json_add_text(report, "renderer", limits->renderer);
    json_add_text(report, "driver", limits->driver);
    cJSON_AddBoolToObject(report, "software", limits->software);
    gpu_destroy(g);
    return ERGO_OK;
}

static ergo_code run_trials(const request *r, trace *timeline, cJSON *report, ergo_error *error) {
    table_print_machine(r->out, report);
    cJSON *trials = cJSON_AddArrayToObject(report, "trials");
    for (int i = 0; i < r->plan.count; i++) {
        cJSON *one = cJSON_CreateObject();
        cJSON_AddItemToArray(trials, one);
        TRY(trial_run(&r->plan.trials[i], &r->settings, timeline, one, error));
        table_print_trial(r->out, one);
    }
    ratios_add(report, r->settings.bullets ? r->settings.bullets : HEADLINE_BULLETS);
    return ERGO_OK;
}

static ergo_code measure(const request *r, cJSON *report, ergo_error *error) {
    double start = os_seconds();
    headless *context = headless_create(false, error);
    if (!context)
        return error->code;
    ergo_code code = describe_machine(report, error);
    figures_add(report, "context_ms", (os_seconds() - start) * 1e3);
    cJSON_AddBoolToObject(report, "quick", r->settings.quick);
    trace timeline = {.events = r->trace ? cJSON_CreateArray() : NULL, .start_seconds = start};
    if (code == ERGO_OK)
        code = run_trials(r, r->trace ? &timeline : NULL, report, error);
    if (code == ERGO_OK && r->trace)
        code = json_save(timeline.events, r->trace, error);
    cJSON_Delete(timeline.events);
    headless_destroy(context);
    return code;
}

static ergo_code obtain(const request *r, cJSON **report, ergo_error *error) {
    if (!r->load) {
        *report = cJSON_CreateObject();
        return measure(r, *report, error);
    }
    TRY(figures_load(r->load, report, error));
    table_print_machine(r->out, *report);
    for (const cJSON *one = figures_first(*report, "trials"); one; one = one->next)
        table_print_trial(r->out, one);
    return ERGO_OK;
}

static int run(const request *r) {
    ergo_error error;
    cJSON *report = NULL, *old = NULL;
    ergo_code code = check_files(r, &error);
    if (code == ERGO_OK && r->compare)
        code = figures_load(r->compare, &old, &error);
    if (code == ERGO_OK)
        code = obtain(r, &report, &error);
    int regressions = 0;
    if (code == ERGO_OK) {
        ratios_print(r->out, report);
        targets_print(r->out, report, r->settings.targets);
        regressions = old ? compare_print(r->out, old, report) : 0;
        code = r->json ? json_save(report, r->json, &error) : ERGO_OK;
    }
    cJSON_Delete(report);
    cJSON_Delete(old);
    if (code != ERGO_OK)
        fprintf(stderr, "%s\n", error.message);
    return code == ERGO_OK && regressions == 0 ? STATUS_OK : STATUS_FAILED;
}

static bool is_standard_output(const char *path) {
    return path && strcmp(path, "-") == 0;
}

static int start(request *r, const syntax *form) {
    settings *s = &r->settings;
    if (is_standard_output(r->json) && is_standard_output(r->trace))
        return arguments_refuse(form, "--json and --trace cannot both go to standard output");
    if (r->load && (r->trace || s->screenshots || s->filter))
        return arguments_refuse(form, "--load runs nothing to trace, filter or take pictures of");
    if (s->replay &&
        (r->load || s->filter || s->targets || s->pattern || s->bullets || s->particles >= 0))
        return arguments_refuse(form,
                                "--replay goes with no option that chooses or changes scenes");
    r->out = is_standard_output(r->json) || is_standard_output(r->trace) ? stderr : stdout;
    if (s->seconds < 0)
        s->seconds = s->quick ? quick_seconds : usual_seconds;
    plan_make(&r->plan, s);
    if (r->plan.count == 0)
        return arguments_refuse(form, "no scene matches; --list names them");
    if (!r->list)
        return run(r);
    for (const trial *t = r->plan.trials; t < r->plan.trials + r->plan.count; t++)
        printf("%-24s %s: %s\n", t->name, t->size.width ? "frame" : "tick", t->entry->summary);
    return STATUS_OK;
}

int main(int count, char **words) {
    static request r = {.settings = {.particles = -1, .seconds = -1}};
    settings *s = &r.settings;
    const option options[] = {
        {"--quick", NULL, "few samples; alone, only the three headline ratios", .flag = &s->quick},
        {"--targets", NULL, "run the scenes that have a target, and list every target",
         .flag = &s->targets},
        {"--list", NULL, "name the scenes that would run", .flag = &r.list},
        {"--filter", "NAME,...", "only the scenes whose names contain one of these",
         .text = &s->filter},
        {"--bullets", "N", "one population for every scene", .whole = &s->bullets, .min = 1,
         .max = INT_MAX},
        {"--particles", "N", "in scenes that draw (default: as many as bullets)",
         .whole = &s->particles, .max = INT_MAX},
        {"--size", "WxH", "of every frame (default: 1920x1080)", .size = &s->size, .min = 16,
         .max = 16384},
        {"--pattern", "FILE", "play this BulletML in the scripted and crowd scenes",
         .text = &s->pattern},
        {"--replay", "FILE", "time a recorded game instead of the scenes", .text = &s->replay},
        {"--seconds", "S", "least time to spend on each contender (default: 2)",
         .number = &s->seconds, .max = 600},
        {"--json", "FILE", "save the results; - is standard output", .text = &r.json},
        {"--compare", "OLD.json", "mark what is slower than in OLD beyond the noise",
         .text = &r.compare},
        {"--load", "FILE.json", "report on saved results instead of measuring", .text = &r.load},
        {"--trace", "FILE", "save a timeline of the passes, for Perfetto", .text = &r.trace},
        {"--screenshots", "FOLDER", "save each contender's picture of the same moment",
         .text = &s->screenshots},
        {0},
    };
    const syntax form = {
        .name = "ergo-bench",
        .summary = "Times the engine, and baselines that do the same work. It needs no display.",
        .options = options,
        .notes = "The exit status is 1 if --compare finds a regression. See docs/performance.md.",
    };
    arguments given = arguments_read(&form, count - 1, words + 1);
    return given.proceed ? start(&r, &form) : given.status;
}
