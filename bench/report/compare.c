#include "report/compare.h"

#include "report/figures.h"

#include "base/check.h"

#include <math.h>
#include <string.h>

// Two runs differ by more than the rounds within either do.
static const double least_noise = 0.1;

static const char *const conditions[] = {"bullets", "particles", "width", "height", "pattern"};

static bool comparable(const cJSON *before, const cJSON *after) {
    for (int i = 0; i < COUNT_OF(conditions); i++) {
        const cJSON *one = figures_item(before, conditions[i]);
        const cJSON *other = figures_item(after, conditions[i]);
        if ((one || other) && !cJSON_Compare(one, other, true))
            return false;
    }
    return true;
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
        const cJSON *earlier = figures_trial(old, name);
        const cJSON *before = figures_result(earlier, OURS), *after = figures_result(one, OURS);
        if (!after)
            continue;
        if (!before)
            fprintf(out, "  %-24s not in the old run\n", name);
        else if (!comparable(earlier, one))
            fprintf(out, "  %-24s the old run had other options\n", name);
        else
            regressions += print_change(out, name, before, after);
    }
    return regressions;
}
