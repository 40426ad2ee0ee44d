#include "report/ratios.h"

#include "names.h"
#include "report/figures.h"

#include "basics/count.h"

#include <string.h>

static const struct {
    const char *name, *scene;
    contender_kind baseline;
    bool quick;
} ratios[] = {
    {"frame_vs_plain_gpu", "dense", PLAIN_GPU, true},
    {"frame_vs_cpu_batch", "dense", CPU_BATCH, true},
    {"tick_vs_libbulletml", "scripted", LIBBULLETML, true},
    {"stress_frame_vs_plain_gpu", "stress", PLAIN_GPU, false},
    {"stress_frame_vs_cpu_batch", "stress", CPU_BATCH, false},
};

unsigned ratios_quick_baselines(const char *scene_name) {
    unsigned baselines = 0;
    for (int i = 0; i < COUNT_OF(ratios); i++)
        if (ratios[i].quick && strcmp(ratios[i].scene, scene_name) == 0)
            baselines |= AGAINST(ratios[i].baseline);
    return baselines;
}

void ratios_add(cJSON *report, int bullets) {
    cJSON_DeleteItemFromObject(report, "ratios_bullets");
    cJSON_DeleteItemFromObject(report, "ratios");
    cJSON_AddNumberToObject(report, "ratios_bullets", bullets);
    cJSON *object = cJSON_AddObjectToObject(report, "ratios");
    for (int i = 0; i < COUNT_OF(ratios); i++) {
        char name[TRIAL_NAME_BYTES];
        name_trial(name, ratios[i].scene, bullets);
        const cJSON *one = figures_trial(report, name);
        if (one || ratios[i].quick)
            figures_add(object, ratios[i].name, figures_ratio(one, ratios[i].baseline));
    }
}

void ratios_print(FILE *out, const cJSON *report) {
    bool headed = false;
    for (int i = 0; i < COUNT_OF(ratios); i++) {
        const cJSON *ratio = figures_item(figures_item(report, "ratios"), ratios[i].name);
        if (!cJSON_IsNumber(ratio))
            continue;
        if (!headed)
            fprintf(out, "\nBaseline time over ours, at %.0f bullets\n",
                    figures_number(report, "ratios_bullets"));
        headed = true;
        fprintf(out, "  %-26s %8.2f\n", ratios[i].name, ratio->valuedouble);
    }
}
