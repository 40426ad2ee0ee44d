#include "report/targets.h"

#include "names.h"
#include "report/figures.h"
#include "report/target_table.h"

#include <math.h>
#include <string.h>

static const char least_crowded[] = "dense/1k", smaller_world[] = "default-world/100k";

bool targets_need(const trial *t) {
    for (const target *row = targets; row->trial; row++)
        if (strcmp(row->trial, t->name) == 0)
            return true;
    return t->entry->max_cost > 0;
}

static double our_figure(const cJSON *one, const char *group, const char *name) {
    return figures_number(figures_item(figures_result(one, OURS), group), name);
}

static double submit_ms(const cJSON *one) {
    return our_figure(one, "cpu", "median_ms");
}

static double gpu_bytes_of(const cJSON *one) {
    return our_figure(one, "memory", "gpu_bytes");
}

static double marginal_bytes(const cJSON *one, const cJSON *smaller) {
    return (gpu_bytes_of(one) - gpu_bytes_of(smaller)) /
           (figures_number(one, "bullets") - figures_number(smaller, "bullets"));
}

static double figure_of(const target *t, const cJSON *report, const cJSON *one) {
    const cJSON *ours = figures_result(one, OURS);
    double gap = submit_ms(one) / submit_ms(figures_trial(report, least_crowded));
    switch (t->measure) {
    case SPEED_UP: return figures_ratio(one, t->baseline);
    case COST: return 1 / figures_ratio(one, t->baseline);
    case JITTER: return figures_number(ours, "p99_ms") / figures_number(ours, "median_ms");
    case SPIKE: return figures_number(ours, "p99_ms") / figures_number(ours, "ms");
    case QUADS: return our_figure(one, "drawn", "bullet_quads");
    case GAMEPLAY_PASSES: return our_figure(one, "most_passes", "gameplay");
    case DECORATION_PASSES: return our_figure(one, "most_passes", "decoration");
    case FRAME_PASSES: return our_figure(one, "most_passes", "frame");
    case BYTES: return gpu_bytes_of(one) / figures_number(one, "bullets");
    case MARGINAL_BYTES: return marginal_bytes(one, figures_trial(report, smaller_world));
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

// A count has none.
static const char *unit_of(const target *t) {
    switch (t->measure) {
    case TIME:
    case SUBMIT_TIME:
    case START_TIME: return " ms";
    case BYTES:
    case MARGINAL_BYTES: return " B";
    default: return t->measure >= QUADS ? "" : "x";
    }
}

static void list_row(cJSON *list, const target *t, double bound, double figure) {
    if (bound == REPORT)
        return;
    cJSON *row = cJSON_CreateObject();
    cJSON_AddItemToArray(list, row);
    cJSON_AddStringToObject(row, "trial", t->trial);
    cJSON_AddStringToObject(row, "what", t->what);
    cJSON_AddStringToObject(row, "unit", unit_of(t) + strspn(unit_of(t), " "));
    cJSON_AddNumberToObject(row, t->measure == SPEED_UP ? "at_least" : "at_most", bound);
    if (*unit_of(t))
        figures_add(row, "figure", figure);
    else
        cJSON_AddNumberToObject(row, "figure", figure);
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

    const char *unit = unit_of(t);
    char wanted[TRIAL_NAME_BYTES] = "";
    if (bound != REPORT)
        snprintf(wanted, sizeof wanted, "%s %g%s", t->measure == SPEED_UP ? ">=" : "<=", bound,
                 unit);
    fprintf(p->out, "  %-24s %-30s %-11s ", t->trial, t->what, wanted);
    if (isnan(figure)) {
        fprintf(p->out, "not measured: %s\n", why_unmeasured(t, one));
        return;
    }
    fprintf(p->out, "%9.*f%-3s", *unit ? 2 : 0, figure, unit);
    bool met = t->measure == SPEED_UP ? figure >= bound : figure <= bound;
    const cJSON *slowest = figures_first(figures_result(one, OURS), "passes");
    if (bound != REPORT)
        fprintf(p->out, met ? "  met" : "  MISSED");
    if (bound != REPORT && !met && slowest && t->measure < QUADS)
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
    for (const target *row = targets; row->trial; row++)
        print_row(&p, row);
    for (const scene_entry *entry = catalogue; entry->name; entry++)
        if (entry->max_cost > 0)
            print_costs(&p, entry);
}

void targets_print(FILE *out, const cJSON *report, bool all) {
    print_rows((printer){.out = out, .report = report, .all = all});
    if (all)
        fprintf(out, "bench/compare.py measures the targets against LÖVE and Godot.\n");
}

void targets_add(cJSON *report) {
    cJSON_DeleteItemFromObject(report, "targets");
    cJSON *list = cJSON_AddArrayToObject(report, "targets");
    if (list)
        print_rows((printer){.list = list, .report = report});
}
