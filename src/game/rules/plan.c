#include "rules/plan.h"

#include "rules/rule_set.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const plan classics[] = {
    {"classic-arena", .rules = &arena_rules, .title = "Classic Arena",
     .summary = "Twin-stick survival against endless waves.", .focus = "fly slowly",
     .music = {ERGO_WORD, 1}, .demo = {.difficulty = 2, .zoom = 1}},
    {"classic-danmaku", .rules = &danmaku_rules, .title = "Classic Danmaku",
     .summary = "Three stages of bullets, and three bosses.", .focus = "fly slowly",
     .music = {ERGO_WORD, 2},
     .demo = {.difficulty = 1, .practice_stage = 1, .practice_phase = 1, .zoom = 1, .lean = 0.86f}},
    {"classic-horizon", .rules = &horizon_rules, .title = "Classic Horizon",
     .summary = "A duel in rivers of bullets, bent by black holes.", .focus = "shield",
     .music = {ERGO_WORD, 3}, .demo = {.difficulty = 1, .zoom = 1.35f, .lean = 1}},
};

static void list_stages(plan *p) {
    const char *(*name_of)(int stage, int phase) = p->rules->stage_name;
    for (int number = 1; name_of && name_of(number, 0); number++) {
        stage_plan *stage = &p->stages[p->stage_count++];
        stage->title = name_of(number, 0);
        for (int phase = 1; name_of(number, phase); phase++)
            stage->phase_names[stage->phase_count++] = name_of(number, phase);
        p->modes[0].stages[p->modes[0].stage_count++] = number - 1;
    }
}

static plan *complete(plan *p, const plan *classic) {
    static const char *const difficulties[DIFFICULTIES] = {"easy", "normal", "hard", "extreme"};
    *p = *classic;
    p->world = p->rules->world;
    p->score = p->rules->score;
    p->difficulty_count = DIFFICULTIES;
    memcpy(p->difficulties, difficulties, sizeof difficulties);
    p->ship_count = p->mode_count = 1;
    p->ships[0] = (ship_plan){"", "", "", .rules = p->rules->player};
    p->modes[0] = (mode_plan){.name = "", .title = "", .summary = ""};
    list_stages(p);
    return p;
}

plan *plan_load(const plan_source *source, ergo_error *errors, int capacity, int *count) {
    (void)capacity;
    *count = 0;
    for (size_t i = 0; i < sizeof classics / sizeof *classics; i++) {
        plan *p = strcmp(source->name, classics[i].name) == 0 ? malloc(sizeof *p) : NULL;
        if (p)
            return complete(p, &classics[i]);
    }
    *count = 1;
    errors[0] = (ergo_error){.code = ERGO_FILE};
    snprintf(errors[0].message, sizeof errors[0].message, "%s: there is no such game",
             source->name);
    return NULL;
}

void plan_destroy(plan *p) {
    free(p);
}
