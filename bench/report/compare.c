#include "report/compare.h"

#include "report/figures.h"

#include "basics/count.h"

#include <math.h>
#include <string.h>

// Two runs differ by more than the rounds within either do.
static const double least_noise = 0.1;

static const char *const conditions[] = {"bullets", "capacity", "particles", "width", "height"};

static bool agree(const cJSON *before, const cJSON *after, const char *key) {
    const cJSON *one = figures_item(before, key), *other = figures_item(after, key);
    return (!one && !other) || cJSON_Compare(one, other, true);
}

// Files saved by 0.1.0 have no checksum, and know an input only by its path.
static bool same_input(const cJSON *before, const cJSON *after) {
    if (figures_item(before, "input_crc32") && figures_item(after, "input_crc32"))
        return agree(before, after, "input_crc32") && agree(before, after, "replay_frames");
    return agree(before, after, "pattern") && agree(before, after, "replay");
}

static bool comparable(const cJSON *before, const cJSON *after) {
    for (int i = 0; i < COUNT_OF(conditions); i++)
        if (!agree(before, after, conditions[i]))
            return false;
    return same_input(before, after);
}

// Trials of one pattern at several capacities may share a name.
static const cJSON *counterpart(const cJSON *old, const cJSON *one) {
    const char *name = figures_text(one, "name");
    for (const cJSON *earlier = figures_first(old, "trials"); earlier; earlier = earlier->next)
        if (strcmp(figures_text(earlier, "name"), name) == 0 && comparable(earlier, one))
            return earlier;
    return figures_trial(old, name);
}

static double pass_ms(const cJSON *result, const char *name) {
    for (const cJSON *pass = figures_first(result, "passes"); pass; pass = pass->next)
        if (strcmp(figures_text(pass, "name"), name) == 0)
            return figures_number(pass, "ms");
    return 0;
}

static void print_culprit(FILE *out, const cJSON *before, const cJSON *after) {
    const char *culprit = NULL;
    double worst = 0;
    for (const cJSON *pass = figures_first(after, "passes"); pass; pass = pass->next) {
        const char *name = figures_text(pass, "name");
        double growth = figures_number(pass, "ms") - pass_ms(before, name);
        if (growth > worst) {
            worst = growth;
            culprit = name;
        }
    }
    if (culprit)
        fprintf(out, " (%s: %+.3f ms)", culprit, worst);
}

static bool print_change(FILE *out, const char *name, const cJSON *before, const cJSON *after) {
    double was = figures_number(before, "ms"), is = figures_number(after, "ms");
    double noise =
        fmax(least_noise, figures_number(before, "noise") + figures_number(after, "noise"));
    bool slower = is > was * (1 + noise), faster = was > is * (1 + noise);
    fprintf(out, "  %-24s %9.3f %9.3f %+7.1f%% %6.1f%%%s", name, was, is, (is / was - 1) * 100,
            noise * 100,
            slower   ? "  REGRESSION"
            : faster ? "  faster"
                     : "");
    if (slower)
        print_culprit(out, before, after);
    fprintf(out, "\n");
    return slower;
}

int compare_print(FILE *out, const cJSON *old, const cJSON *report) {
    fprintf(out, "\n%-26s %9s %9s %8s %7s\n", "Compared", "old ms", "new ms", "change", "noise");
    if (strcmp(figures_text(old, "renderer"), figures_text(report, "renderer")) != 0)
        fprintf(out, "  The old run was on another renderer: %s\n", figures_text(old, "renderer"));
    int regressions = 0;
    for (const cJSON *one = figures_first(report, "trials"); one; one = one->next) {
        const char *name = figures_text(one, "name");
        const cJSON *earlier = counterpart(old, one);
        const cJSON *before = figures_result(earlier, OURS), *after = figures_result(one, OURS);
        if (!after)
            continue;
        if (!before)
            fprintf(out, "  %-24s not in the old run\n", name);
        else if (!comparable(earlier, one))
            fprintf(out, "  %-24s the old run had other options, or played another file\n", name);
        else
            regressions += print_change(out, name, before, after);
    }
    return regressions;
}
