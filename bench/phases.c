#include "phases.h"

#include "games.h"
#include "report/figures.h"

#include "errors/passing.h"
#include "reports/samples.h"

static const double most_over_median = 2;

static const char prefix[] = "phase/";

ergo_code phases_list(const char *game_name, frame_size size, trial *trials, int capacity,
                      int *count, ergo_error *error) {
    static const scene_entry entry = {"phase", "the bot's play in a stage or a phase",
                                      .size = {1920, 1080}, .round_ticks = 10, .source = FROM_BOT};
    game_folder *folder = games_open(game_name, error);
    if (!folder)
        return error->code;
    const plan *p = folder->plan;
    *count = 0;
    for (int stage = 1; p->has_practice && stage <= p->modes[0].stage_count; stage++)
        for (int phase = 0;
             phase <= p->stages[p->modes[0].stages[stage - 1]].phase_count && *count < capacity;
             phase++) {
            trial *t = &trials[(*count)++];
            *t = (trial){.entry = &entry,
                         .size = size.width ? size : entry.size,
                         .game = game_name,
                         .stage = stage,
                         .phase = phase};
            snprintf(t->name, sizeof t->name, "%s%d-%d", prefix, stage, phase);
        }
    folder_close(folder);
    return *count ? ERGO_OK
                  : fail(error, ERGO_BAD_ARGUMENT, "%s has no stages to practise", game_name);
}

void phases_print(FILE *out, const cJSON *report) {
    static samples times;
    double most = 0;
    const char *slowest = "";
    for (const cJSON *one = figures_first(report, "trials"); one; one = one->next) {
        double ms = figures_number(figures_result(one, OURS), "ms");
        if (strncmp(figures_text(one, "name"), prefix, strlen(prefix)) != 0 || !(ms > 0))
            continue;
        samples_add(&times, ms);
        slowest = ms > most ? figures_text(one, "name") : slowest;
        most = fmax(most, ms);
    }
    if (times.count == 0)
        return;
    double ratio = most / samples_percentile(&times, 50);
    fprintf(out, "\nThe slowest, %s, takes %.2fx the median: %s (at most %.0fx)\n", slowest, ratio,
            ratio <= most_over_median ? "met" : "MISSED", most_over_median);
}
