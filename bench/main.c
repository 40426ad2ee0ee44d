// ergo-bench: the command line, and the order of a run.
#include "outputs.h"
#include "phases.h"
#include "plan.h"
#include "report/compare.h"
#include "report/figures.h"
#include "report/ratios.h"
#include "report/table.h"
#include "report/targets.h"
#include "trial.h"

#include "cli/pattern_input.h"
#include "context/headless.h"
#include "errors/passing.h"
#include "reports/json.h"
#include "system/os.h"
#include "world/bench_door.h"

#include <limits.h>

static const double usual_seconds = 2, quick_seconds = 0.5, published_seconds = 0.3,
                    costs_seconds = 0.1;

typedef struct {
    settings settings;
    bool list;
    const char *json, *trace, *compare, *load, *phases;
    FILE *out; // for the tables
    plan plan;
} request;

static bool is_standard_output(const char *path) {
    return path && strcmp(path, "-") == 0;
}

// Prints the message of a failure.
static bool succeeded(ergo_code code, const ergo_error *error) {
    if (code != ERGO_OK)
        fprintf(stderr, "%s\n", error->message);
    return code == ERGO_OK;
}

static ergo_code check_files(const request *r, ergo_error *error) {
    const report_files files = {r->json, r->trace, r->compare, r->load};
    TRY(outputs_check_run(&files, &r->settings, &r->plan, error));
    return r->settings.pattern ? pattern_input_check(r->settings.pattern, error) : ERGO_OK;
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

static bool has_trials(const cJSON *report) {
    return figures_first(report, "trials") != NULL;
}

// A stream, such as /dev/stdout, would get each version in turn.
static bool can_be_replaced(const char *path) {
    uint64_t size = 0;
    if (!os_file_size(path, &size))
        return errno == ENOENT;
    cJSON *held = NULL;
    bool is_report = figures_load(path, &held, NULL) == ERGO_OK;
    cJSON_Delete(held);
    return is_report;
}

// After each trial, so that not even a crash loses those that have finished. A failure here comes
// again at the end, or no longer matters.
static void save_so_far(const request *r, const cJSON *report) {
    if (r->json && !is_standard_output(r->json) && can_be_replaced(r->json))
        json_save(report, r->json, NULL);
}

static ergo_code run_trials(const request *r, trace *timeline, ergo_shader_cache *cache,
                            cJSON *report, bool *all_saved, ergo_error *error) {
    table_print_machine(r->out, report);
    cJSON_AddBoolToObject(report, "complete", false);
    cJSON *trials = cJSON_AddArrayToObject(report, "trials");
    for (int i = 0; i < r->plan.count; i++) {
        cJSON *one = cJSON_CreateObject();
        trial t = r->plan.trials[i];
        t.shader_cache = t.entry->starts ? NULL : cache;
        ergo_error unsaved = {0};
        ergo_code code = trial_run(&t, &r->settings, timeline, one, &unsaved, error);
        *all_saved &= succeeded(unsaved.code, &unsaved);
        if (code != ERGO_OK) {
            cJSON_Delete(one);
            return code;
        }
        cJSON_AddItemToArray(trials, one);
        ratios_add(report, r->settings.bullets ? r->settings.bullets : HEADLINE_BULLETS);
        targets_add(report);
        save_so_far(r, report);
        table_print_trial(r->out, one);
    }
    cJSON_ReplaceItemInObject(report, "complete", cJSON_CreateTrue());
    return ERGO_OK;
}

// Whatever fails, `report` keeps the trials that finished.
static bool measure(const request *r, cJSON *report) {
    ergo_error error;
    double start = os_seconds();
    headless *context = headless_create(false, &error);
    if (!context)
        return succeeded(error.code, &error);
    ergo_code code = describe_machine(report, &error);
    figures_add(report, "context_ms", (os_seconds() - start) * 1e3);
    cJSON_AddBoolToObject(report, "quick", r->settings.quick);
    trace timeline = {.events = r->trace ? cJSON_CreateArray() : NULL, .start_seconds = start};
    os_catch_requests_to_end();
    ergo_shader_cache *cache = ergo_shader_cache_create(NULL, NULL); // it can do without
    bool ok = true;
    if (code == ERGO_OK)
        code = run_trials(r, r->trace ? &timeline : NULL, cache, report, &ok, &error);
    ok &= succeeded(code, &error);
    if (r->trace && has_trials(report))
        ok &= succeeded(json_save(timeline.events, r->trace, &error), &error);
    cJSON_Delete(timeline.events);
    ergo_shader_cache_destroy(cache);
    headless_destroy(context);
    return ok;
}

static bool load(const request *r, cJSON **report) {
    ergo_error error;
    if (!succeeded(figures_load(r->load, report, &error), &error))
        return false;
    table_print_machine(r->out, *report);
    for (const cJSON *one = figures_first(*report, "trials"); one; one = one->next)
        table_print_trial(r->out, one);
    return true;
}

// `old` may be NULL.
static bool conclude(const request *r, const cJSON *report, const cJSON *old) {
    ergo_error error;
    ratios_print(r->out, report);
    phases_print(r->out, report);
    targets_print(r->out, report, r->settings.targets);
    int regressions = old ? compare_print(r->out, old, report) : 0;
    return (!r->json || succeeded(json_save(report, r->json, &error), &error)) && regressions == 0;
}

static int run(const request *r) {
    ergo_error error;
    cJSON *report = NULL, *old = NULL;
    bool ok = succeeded(check_files(r, &error), &error) &&
              (!r->compare || succeeded(figures_load(r->compare, &old, &error), &error));
    if (ok) {
        report = r->load ? NULL : cJSON_CreateObject();
        ok = r->load ? load(r, &report) : measure(r, report);
        if (ok || (!r->load && has_trials(report)))
            ok &= conclude(r, report, old);
    }
    cJSON_Delete(report);
    cJSON_Delete(old);
    return ok ? STATUS_OK : STATUS_FAILED;
}

static double default_seconds(const settings *s) {
    if (s->published)
        return s->costs ? costs_seconds : published_seconds;
    return s->quick ? quick_seconds : usual_seconds;
}

static int start(request *r, const syntax *form) {
    settings *s = &r->settings;
    if (is_standard_output(r->json) && is_standard_output(r->trace))
        return arguments_refuse(form, "--json and --trace cannot both go to standard output");
    bool alters_scenes =
        s->filter || s->published || s->costs || s->pattern || s->bullets || s->particles >= 0;
    if (r->load && (r->trace || s->screenshots || s->size.width || alters_scenes))
        return arguments_refuse(form,
                                "--load runs nothing to trace, filter, change or take pictures of");
    if (s->replay && (r->load || s->targets || alters_scenes))
        return arguments_refuse(form,
                                "--replay goes with no option that chooses or changes scenes");
    if (r->phases && (s->replay || r->load || s->targets || alters_scenes))
        return arguments_refuse(form,
                                "--phases goes with no option that chooses or changes scenes");
    if (s->published && (s->quick || r->trace))
        return arguments_refuse(form, "--published goes with neither --quick nor --trace");
    r->out = is_standard_output(r->json) || is_standard_output(r->trace) ? stderr : stdout;
    if (s->seconds < 0)
        s->seconds = default_seconds(s);
    ergo_error error;
    if (!r->phases)
        plan_make(&r->plan, s);
    else if (!succeeded(phases_list(r->phases, s->size, r->plan.trials, MAX_TRIALS, &r->plan.count,
                                    &error),
                        &error))
        return STATUS_FAILED;
    int length = 0;
    const char *unmatched = plan_unmatched(&r->plan, s->filter, &length);
    if (unmatched)
        return arguments_refuse(form, "no scene matches \"%.*s\"; --list names them", length,
                                unmatched);
    if (r->plan.count == 0)
        return arguments_refuse(form, "no scene matches; --list names them");
    if (s->pattern && !plan_plays_pattern(&r->plan))
        return arguments_refuse(form, "--pattern is played only by the scripted and crowd scenes");
    if (!r->list)
        return run(r);
    for (const trial *t = r->plan.trials; t < r->plan.trials + r->plan.count; t++)
        printf("%-24s %s: %s\n", t->name, t->size.width ? "frame" : "tick", t->entry->summary);
    return STATUS_OK;
}

int main(int count, char **words) {
    os_start();
    static request r = {.settings = {.particles = -1, .seconds = -1}};
    settings *s = &r.settings;
    const option options[] = {
        {"--quick", NULL, "few samples; alone, only the three headline ratios", .flag = &s->quick},
        {"--targets", NULL, "run the scenes that have a target, and list every target",
         .flag = &s->targets},
        {"--costs", NULL, "only the scenes that time one feature", .flag = &s->costs},
        {"--published", NULL, "one short run of the comparisons that the docs publish",
         .flag = &s->published},
        {"--list", NULL, "name the scenes that would run", .flag = &r.list},
        {"--filter", "NAME,...", "only the scenes whose names contain one of these",
         .text = &s->filter},
        {"--bullets", "N", "one population for every scene", .whole = &s->bullets, .min = 1,
         .max = INT_MAX},
        {"--particles", "N", "in scenes that draw (default: as many as bullets)",
         .whole = &s->particles, .max = INT_MAX},
        {"--size", "WxH", "of every frame (default: 1920x1080)", .size = &s->size, .min = 16,
         .max = 16384},
        {"--pattern", "FILE", "play this pattern in the scripted and crowd scenes",
         .text = &s->pattern},
        {"--replay", "FILE", "time a recorded game instead of the scenes", .text = &s->replay},
        {"--phases", "GAME", "time each stage and boss phase of a game, by its name or folder",
         .text = &r.phases},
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
    return os_finish(given.proceed ? start(&r, &form) : given.status);
}
