#include "report/targets.h"

#include "names.h"
#include "report/figures.h"

#include "basics/count.h"

#include <math.h>
#include <string.h>

typedef enum {
    SPEED_UP, // the baseline's time over ours: the only one where more is better
    COST,     // ours over the baseline's
    TIME,
    JITTER,      // p99 over the median
    SUBMIT_TIME, // on the CPU
    SUBMIT_GAP,  // the larger over the smaller, of this trial's and the least crowded one's
    START_TIME,  // with the making of the GL context
} measure;

// Bounds that are none: the figure is only reported, or means nothing on that kind of renderer.
enum {
    REPORT = 0,
    NONE = -1
};

typedef struct {
    const char *trial;
    const char *what;
    measure measure;
    contender_kind baseline;
    double gpu, software; // bounds for an H100 or H200, and for llvmpipe
} target;

static const char least_crowded[] = "dense/1k";

// clang-format off
static const target targets[] = {
    {"dense/1M",    "frame against plain-gpu",   SPEED_UP,    PLAIN_GPU,   7,    2.5},
    {"dense/1M",    "frame against cpu-batch",   SPEED_UP,    CPU_BATCH,   7,    2.5},
    {"dense/1M",    "frame",                     TIME,        OURS,        7,    REPORT},
    {"stress/1M",   "frame against plain-gpu",   SPEED_UP,    PLAIN_GPU,   4,    REPORT},
    {"stress/1M",   "frame",                     TIME,        OURS,        4.2,  REPORT},
    {"dense/10M",   "frame",                     TIME,        OURS,        16.7, REPORT},
    {"dense/10M",   "p99 over the median",       JITTER,      OURS,        1.25, REPORT},
    {"scripted/1M", "tick against libbulletml",  SPEED_UP,    LIBBULLETML, 200,  REPORT},
    {"plain/10M",   "tick over the copy floor",  COST,        FLOOR,       4,    REPORT},
    {"plain/1M",    "tick over the copy floor",  COST,        FLOOR,       REPORT, 6},
    {"dense/1k",    "frame over plain-gpu's",    COST,        PLAIN_GPU,   1.1,  1.1},
    {"dense/10k",   "frame over plain-gpu's",    COST,        PLAIN_GPU,   1.1,  1.1},
    {"dense/50k",   "frame over plain-gpu's",    COST,        PLAIN_GPU,   1.1,  1.1},
    {"dense/1k",    "CPU time to submit",        SUBMIT_TIME, OURS,        0.3,  NONE},
    {"dense/10M",   "CPU time to submit",        SUBMIT_TIME, OURS,        0.3,  NONE},
    {"dense/10M",   "CPU time over that at 1k",  SUBMIT_GAP,  OURS,        1.2,  NONE},
    {"start/10k",   "start to the first frame",  START_TIME,  OURS,        REPORT, 1000},
    {"rules",       "tick with 2,000 enemies",   TIME,        OURS,        0.5,  0.5},
    {"arena",       "frame of ordinary play",    TIME,        OURS,        8,    REPORT},
    {"danmaku",     "frame of ordinary play",    TIME,        OURS,        8,    REPORT},
    {"horizon",     "frame of ordinary play",    TIME,        OURS,        8,    REPORT},
    {"arena-360",   "frame of ordinary play",    TIME,        OURS,        NONE, 50},
    {"danmaku-360", "frame of ordinary play",    TIME,        OURS,        NONE, 50},
};
// clang-format on

bool targets_need(const trial *t) {
    for (int i = 0; i < COUNT_OF(targets); i++)
        if (strcmp(targets[i].trial, t->name) == 0)
            return true;
    return t->entry->max_cost > 0;
}

static double submit_ms(const cJSON *one) {
    return figures_number(figures_item(figures_result(one, OURS), "cpu"), "median_ms");
}

static double figure_of(const target *t, const cJSON *report, const cJSON *one) {
    const cJSON *ours = figures_result(one, OURS);
    double gap = submit_ms(one) / submit_ms(figures_trial(report, least_crowded));
    switch (t->measure) {
    case SPEED_UP: return figures_ratio(one, t->baseline);
    case COST: return 1 / figures_ratio(one, t->baseline);
    case JITTER: return figures_number(ours, "p99_ms") / figures_number(ours, "median_ms");
    case SUBMIT_TIME: return submit_ms(one);
    case SUBMIT_GAP: return gap < 1 ? 1 / gap : gap;
    case START_TIME: return figures_number(ours, "ms") + figures_number(report, "context_ms");
    default: return figures_number(ours, "ms");
    }
}

// A target holds only for a scene as the catalogue has it.
static bool is_altered(const cJSON *one) {
    const scene_entry *entry = catalogue_find(figures_text(one, "scene"));
    return !entry || figures_item(one, "pattern") ||
           figures_number(one, "width") != entry->size.width ||
           figures_number(one, "height") != entry->size.height ||
           (entry->has_particles &&
            figures_number(one, "particles") != figures_number(one, "bullets"));
}

static const char *why_unmeasured(const target *t, const cJSON *one) {
    char scene_name[TRIAL_NAME_BYTES];
    snprintf(scene_name, sizeof scene_name, "%.*s", (int)strcspn(t->trial, "/"), t->trial);
    const cJSON *skipped = figures_item(one, "skipped") ? one : figures_result(one, t->baseline);
    if (!catalogue_find(scene_name))
        return "the bench has no such scene";
    if (figures_item(skipped, "skipped"))
        return figures_text(skipped, "skipped");
    return one && is_altered(one) ? "options changed the scene" : "it did not run";
}

typedef struct {
    FILE *out;
    cJSON *list; // if not NULL, it takes the rows in place of `out`
    const cJSON *report;
    bool software, all;
    int rows;
} printer;

static bool is_in_ms(const target *t) {
    return t->measure == TIME || t->measure == SUBMIT_TIME || t->measure == START_TIME;
}

static void list_row(cJSON *list, const target *t, double bound, double figure) {
    if (bound == REPORT)
        return;
    cJSON *row = cJSON_CreateObject();
    cJSON_AddItemToArray(list, row);
    cJSON_AddStringToObject(row, "trial", t->trial);
    cJSON_AddStringToObject(row, "what", t->what);
    cJSON_AddStringToObject(row, "unit", is_in_ms(t) ? "ms" : "x");
    cJSON_AddNumberToObject(row, t->measure == SPEED_UP ? "at_least" : "at_most", bound);
    figures_add(row, "figure", figure);
}

static void print_row(printer *p, const target *t) {
    const cJSON *one = figures_trial(p->report, t->trial);
    double bound = p->software ? t->software : t->gpu;
    double figure = is_altered(one) ? (double)NAN : figure_of(t, p->report, one);
    if (bound == NONE || (isnan(figure) && !p->all))
        return;
    if (p->list) {
        list_row(p->list, t, bound, figure);
        return;
    }
    if (p->rows++ == 0)
        fprintf(p->out, "\nTargets for %s\n", p->software ? "llvmpipe" : "an H100 or H200");

    const char *unit = is_in_ms(t) ? " ms" : "x";
    char wanted[TRIAL_NAME_BYTES] = "";
    if (bound != REPORT)
        snprintf(wanted, sizeof wanted, "%s %g%s", t->measure == SPEED_UP ? ">=" : "<=", bound,
                 unit);
    fprintf(p->out, "  %-24s %-30s %-11s ", t->trial, t->what, wanted);
    if (isnan(figure)) {
        fprintf(p->out, "not measured: %s\n", why_unmeasured(t, one));
        return;
    }
    fprintf(p->out, "%9.2f%-3s", figure, unit);
    bool met = t->measure == SPEED_UP ? figure >= bound : figure <= bound;
    const cJSON *slowest = figures_first(figures_result(one, OURS), "passes");
    if (bound != REPORT)
        fprintf(p->out, met ? "  met" : "  MISSED");
    if (bound != REPORT && !met && slowest)
        fprintf(p->out, " (slowest pass: %s)", figures_text(slowest, "name"));
    fprintf(p->out, "\n");
}

static void print_costs(printer *p, const scene_entry *entry) {
    char name[TRIAL_NAME_BYTES], what[TRIAL_NAME_BYTES];
    snprintf(what, sizeof what, "%s over that of %s", entry->size.width ? "frame" : "tick",
             entry->reference);
    for (const int *bullets = entry->populations; *bullets; bullets++) {
        name_trial(name, entry->name, *bullets);
        print_row(p, &(target){name, what, COST, REFERENCE, entry->max_cost, entry->max_cost});
    }
}

static void print_rows(printer p) {
    p.software = cJSON_IsTrue(figures_item(p.report, "software"));
    for (int i = 0; i < COUNT_OF(targets); i++)
        print_row(&p, &targets[i]);
    for (const scene_entry *entry = catalogue; entry->name; entry++)
        if (entry->max_cost > 0)
            print_costs(&p, entry);
}

void targets_print(FILE *out, const cJSON *report, bool all) {
    print_rows((printer){.out = out, .report = report, .all = all});
}

void targets_add(cJSON *report) {
    cJSON_DeleteItemFromObject(report, "targets");
    cJSON *list = cJSON_AddArrayToObject(report, "targets");
    if (list)
        print_rows((printer){.list = list, .report = report});
}
