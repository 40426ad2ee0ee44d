// Loading a plan: the book is compiled, and then the manifest is run, and each ship, mode and stage
// that it names as far as its options.
#include "rules/plan.h"

#include "rules/game.h"
#include "rules/words/chapters.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const plan blank = {
    .summary = "",
    .focus = "fly slowly",
    .bomb = "",
    .demo = {.difficulty = 1, .zoom = 1},
    .has_practice = true,
    .difficulty_count = DIFFICULTIES,
    .difficulties = {"easy", "normal", "hard", "extreme"},
};

static const ergo_part *routine_at(const plan *p, int routine) {
    return ergo_book_part(p->book, ERGO_ROUTINE, routine);
}

static void fail_at(plan_draft *draft, int routine, const char *why) {
    const ergo_part *part = routine_at(draft->plan, routine);
    draft_fail(draft, part->file, part->line, why);
}

static void obey(void *context, const ergo_order *order) {
    const deed *does = order->command->tag;
    if (does && does->load)
        does->load(context, order);
}

// With no game yet, every reading is 0, and nothing can be changed or signalled.
static void get_nothing(void *context, const ergo_reading *reading, double value[2]) {
    (void)context, (void)reading;
    value[0] = value[1] = 0;
}

static void set_nothing(void *context, const ergo_reading *reading, const double value[2]) {
    (void)context, (void)reading, (void)value;
}

static void raise_nothing(void *context, int signal, bool for_all) {
    (void)context, (void)signal, (void)for_all;
}

// Runs its options, or else the whole of its first tick.
static void read_routine(plan_draft *draft, int routine, bool whole_tick, void *subject) {
    if (draft->fault.code != ERGO_OK) // or a broken game could hold up the title screen
        return;
    const ergo_book *book = draft->plan->book;
    ergo_variables variables;
    ergo_variables_start(&variables, book, 0);
    performer who = {.book = book, .subject = subject, .draft = draft};
    ergo_scene scene = {.book = book,
                        .variables = &variables,
                        .field_size = draft->plan->world.field_size,
                        .position = &(vec){0, 0},
                        .context = &who,
                        .obey = obey,
                        .get = get_nothing,
                        .set = set_nothing,
                        .raise = raise_nothing};
    ergo_actor actor;
    ergo_error error;
    ergo_actor_start(&actor, book, &(ergo_value){ERGO_ROUTINE, .index = routine}, 0);
    ergo_code code = (whole_tick ? ergo_actor_tick : ergo_actor_prepare)(&actor, &scene, &error);
    if (code != ERGO_OK)
        draft->fault = error;
}

static void read_phases(plan_draft *draft, stage_plan *stage, int boss_routine) {
    int first = stage->phase_count;
    for (int i = 0; i < first; i++)
        if (stage->phase_bosses[i] == boss_routine)
            return;
    read_routine(draft, boss_routine, true, stage);
    if (stage->phase_count == first && first < MAX_PHASES)
        fail_at(draft, boss_routine,
                "a boss needs a phase, such as: phase \"Name\", health: 500 { }");
    for (int i = first; i < stage->phase_count; i++)
        stage->phase_bosses[i] = boss_routine;
}

// Returns its place among the plan's.
static int read_stage(plan_draft *draft, int routine) {
    plan *p = draft->plan;
    for (int i = 0; i < p->stage_count; i++)
        if (p->stages[i].routine == routine)
            return i;
    if (p->stage_count == MAX_STAGES) {
        fail_at(draft, routine, "a game has at most 32 stages");
        return 0;
    }
    const ergo_part *part = routine_at(p, routine);
    stage_plan *stage = &p->stages[p->stage_count];
    *stage = (stage_plan){.title = part->text, .routine = routine, .colour = ERGO_COLOUR_BLUE};
    read_routine(draft, routine, false, stage);
    for (int i = 0; i < part->item_count; i++)
        if (plan_declares(p, part->items[i].index, "boss") && stage->phase_count < MAX_PHASES)
            read_phases(draft, stage, routine_at(p, part->items[i].index)->declaration);
    return p->stage_count++;
}

// With no list, a game's stages are all that it declares, in that order.
static void list_every_stage(plan_draft *draft) {
    const plan *p = draft->plan;
    mode_plan *mode = &draft->usual_mode;
    for (int i = 0; i < ergo_book_count(p->book, ERGO_ROUTINE); i++) {
        if (!plan_declares(p, i, "stage") || routine_at(p, i)->declaration != i)
            continue;
        if (mode->stage_count == MAX_STAGES)
            fail_at(draft, i, "a game has at most 32 stages");
        else
            mode->stages[mode->stage_count++] = i;
    }
}

static void read_modes(plan_draft *draft, int manifest) {
    plan *p = draft->plan;
    if (draft->usual_mode.stage_count == 0)
        list_every_stage(draft);
    p->mode_count = draft->mode_count ? draft->mode_count : 1;
    for (int i = 0; i < p->mode_count; i++) {
        mode_plan *mode = &p->modes[i];
        *mode = draft->usual_mode;
        if (draft->mode_count) {
            mode->name = mode->title = routine_at(p, draft->modes[i])->text;
            read_routine(draft, draft->modes[i], false, mode);
        }
        if (mode->stage_count == 0)
            fail_at(draft, manifest, "a game needs a stage, such as: stage first { }");
        for (int step = 0; step < mode->stage_count; step++)
            mode->stages[step] = read_stage(draft, mode->stages[step]);
    }
}

// With no list, a game has all the ships that it declares, or else its rule set's own.
static void read_ships(plan_draft *draft) {
    plan *p = draft->plan;
    bool listed = draft->ship_count > 0;
    for (int i = 0; !listed && i < ergo_book_count(p->book, ERGO_ROUTINE); i++)
        if (plan_declares(p, i, "ship") && routine_at(p, i)->declaration == i &&
            draft->ship_count < MAX_SHIPS)
            draft->ships[draft->ship_count++] = i;
    p->ship_count = draft->ship_count ? draft->ship_count : 1;
    for (int i = 0; i < p->ship_count; i++) {
        ship_plan *ship = &p->ships[i];
        *ship = (ship_plan){"", "", "", .routine = -1, .rules = draft->ship};
        if (draft->ship_count == 0)
            continue;
        ship->routine = draft->ships[i];
        ship->name = ship->title = routine_at(p, ship->routine)->text;
        ship->has_own_shot = routine_at(p, ship->routine)->events & 1U << EVENT_SHOT;
        read_routine(draft, ship->routine, false, ship);
    }
}

static void settle_demo(plan *p) {
    demo_plan *demo = &p->demo;
    if (demo->difficulty >= p->difficulty_count)
        demo->difficulty = p->difficulty_count - 1;
    if (game_setup_fault(p, &(game_setup){.practice_stage = demo->practice_stage,
                                          .practice_phase = demo->practice_phase}))
        demo->practice_stage = demo->practice_phase = 0;
}

static void read_manifest(plan_draft *draft, const plan_source *source) {
    plan *p = draft->plan;
    int manifest = -1;
    for (int i = 0; i < ergo_book_count(p->book, ERGO_ROUTINE); i++) {
        if (plan_declares(p, i, "game") && manifest >= 0)
            fail_at(draft, i, "a folder has only one game");
        else if (plan_declares(p, i, "game"))
            manifest = i;
    }
    if (manifest < 0) {
        char path[sizeof draft->fault.message / 2];
        snprintf(path, sizeof path, "%s/" PLAN_FILE,
                 source->folder ? source->folder : source->name);
        draft_fail(draft, path, 1,
                   "there is no manifest, such as: game \"Title\" { rules: vertical }");
        return;
    }
    p->title = routine_at(p, manifest)->text;
    read_routine(draft, manifest, true, NULL);
    if (draft->fault.code != ERGO_OK)
        return;
    read_ships(draft);
    read_modes(draft, manifest);
    settle_demo(p);
}

plan *plan_load(const plan_source *source, ergo_error *errors, int capacity, int *count) {
    plan *p = malloc(sizeof *p);
    ergo_book_desc desc = {PLAN_FILE, source->folder, source->read, source->context,
                           .events = SCRIPT_EVENTS};
    if (p)
        *p = blank;
    *count = 1;
    errors[0] = (ergo_error){ERGO_NO_MEMORY, 0, "out of memory"};
    if (p && vocabulary_gather(&p->commands, &p->command_count, &p->readings, &p->reading_count)) {
        snprintf(p->name, sizeof p->name, "%s", source->name);
        desc.commands = p->commands;
        desc.command_count = p->command_count;
        desc.reading_count = p->reading_count;
        desc.readings = p->readings;
        p->book = ergo_book_load(&desc, errors, capacity, count);
    }
    if (p && p->book) {
        plan_draft draft = {p, .usual_mode = {"", "", "", .stage_count = 0}};
        read_manifest(&draft, source);
        errors[0] = draft.fault;
        *count = draft.fault.code != ERGO_OK;
    }
    if (*count == 0)
        return p;
    plan_destroy(p);
    return NULL;
}

void plan_destroy(plan *p) {
    if (!p)
        return;
    ergo_book_destroy(p->book);
    free(p->commands);
    free(p->readings);
    free(p);
}
