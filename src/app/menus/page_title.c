// The title, and choosing what to play.
#include "menus/pages.h"

#include "ui/wording.h"

#include <stdio.h>

enum {
    DO_MODE = DO_OWN,
    DO_SCORES,
    DO_DIFFICULTY,
    DO_START,              // `value` is a stage times PRACTICE_STRIDE, plus a phase
    PRACTICE_STRIDE = 100, // more than any boss has phases
};

static void fill_title(const menus *m, menu_content *c) {
    page_heading(c, "Title");
    page_hints(m, c, "{enter|pad_a} select");
    c->front = true;
    c->lean.x = -0.88f;
    c->width = 940;
    game_catalogue *games = &m->app->games;
    for (int i = 0; i < games->count; i++) {
        const game_folder *own =
            games->entries[i].shelf == SHELF_USER ? NULL : catalogue_game(games, i, NULL);
        menu_row *row = menu_add(c, DO_MODE, i, catalogue_title(games, i));
        row->help = own ? own->plan->summary : NULL;
        row->tone = TONE_ACCENT;
    }
    menu_add(c, DO_SCORES, 0, "High scores")->help = "The ten best of each mode and difficulty.";
    menu_add(c, DO_OPEN, PAGE_REPLAYS, "Replays")->help = "Every game is recorded.";
    menu_add(c, DO_REQUEST, REQUEST_STRESS, "Stress")->help =
        "How many bullets and particles can this machine draw?";
    menu_add(c, DO_REQUEST, REQUEST_VIEWER, "Pattern viewer")->help =
        "Fly through every Danmaku pattern, with nothing to lose.";
    menu_add(c, DO_REQUEST, REQUEST_SELFTEST, "Self-test")->help =
        "Does this graphics driver run the game rightly?";
    menu_add(c, DO_OPEN, PAGE_OPTIONS, "Options")->help = "Video, comfort, sound and controls.";
    menu_add(c, DO_REQUEST, REQUEST_QUIT, "Quit");
}

static void act(menus *m, const menu_event *event) {
    game_setup *setup = &m->setup;
    switch (event->id) {
    case DO_MODE:
        if (page_choose_game(m, event->value))
            menus_open(m, PAGE_MODE);
        break;
    case DO_SCORES: page_open_scores(m); break;
    case DO_DIFFICULTY:
        setup->difficulty =
            page_cycled(setup->difficulty, event->direction, m->game->plan->difficulty_count);
        break;
    default:
        setup->practice_stage = event->value / PRACTICE_STRIDE;
        setup->practice_phase = event->value % PRACTICE_STRIDE;
        m->request = REQUEST_PLAY;
    }
}

static void fill_mode(const menus *m, menu_content *c) {
    const game_setup *setup = &m->setup;
    const score_table *table = &m->scores[setup->difficulty];
    page_heading(c, m->game->plan->title);
    snprintf(c->help, sizeof c->help, "%s", m->game->plan->summary);
    c->columns[0] = 1;
    menu_add(c, DO_START, 0, "Start");
    page_choice(c, DO_DIFFICULTY, "Difficulty", m->game->plan->difficulties[setup->difficulty]);
    if (m->game->plan->stage_count > 0)
        menu_add(c, DO_OPEN, PAGE_PRACTICE, "Practice")->help =
            "Any stage, or phase of a boss, that you have reached.";
    menu_row *best = menu_add(c, DO_SCORES, 0, "High scores");
    if (table->count > 0)
        menu_cell(best, 0, "%s", wording_count(table->places[0].points).text);
    menu_add(c, DO_BACK, 0, "Back");
}

// Both count from 1, and phase 0 is the stage itself; NULL past the last.
static const char *stage_name(const plan *played, int stage, int phase) {
    if (stage > played->stage_count || phase > played->stages[stage - 1].phase_count)
        return NULL;
    const stage_plan *about = &played->stages[stage - 1];
    return phase ? about->phase_names[phase - 1] : about->title;
}

// The stages that a mode has, and the most phases in any of them.
static void measure_stages(const plan *played, int *stages, int *most_phases) {
    for (*stages = *most_phases = 0; stage_name(played, *stages + 1, 0); ++*stages)
        while (stage_name(played, *stages + 1, *most_phases + 1))
            ++*most_phases;
}

// On any difficulty, as a value for DO_START. A record beyond all that the mode has opens it all.
static int furthest_reached(const menus *m) {
    int stages, most_phases, furthest = 0;
    measure_stages(m->game->plan, &stages, &most_phases);
    for (int difficulty = 0; difficulty < m->game->plan->difficulty_count; difficulty++) {
        const score_table *table = &m->scores[difficulty];
        if (table->stage > stages || table->phase > most_phases)
            return (stages + 1) * PRACTICE_STRIDE;
        int reached = table->stage * PRACTICE_STRIDE + table->phase;
        furthest = reached > furthest ? reached : furthest;
    }
    return furthest;
}

static void add_practice(menu_content *c, const char *name, int stage, int phase, int furthest) {
    int value = stage * PRACTICE_STRIDE + phase;
    bool open = value <= furthest || value == PRACTICE_STRIDE;
    char label[MENU_TEXT_BYTES];
    snprintf(label, sizeof label, phase ? "  Phase %d" : "Stage %d", phase ? phase : stage);
    menu_row *row = menu_add(c, DO_START, value, label);
    row->disabled = !open;
    row->tone = phase ? TONE_BRIGHT : TONE_ACCENT;
    menu_cell(row, 0, "%s", open ? name : "not reached");
}

static void fill_practice(const menus *m, menu_content *c) {
    const plan *played = m->game->plan;
    int furthest = furthest_reached(m);
    page_heading(c, "Practice");
    snprintf(c->help, sizeof c->help, "Practice is recorded, but sets no high score.");
    c->width = 860;
    c->columns[0] = 1;
    page_choice(c, DO_DIFFICULTY, "Difficulty", played->difficulties[m->setup.difficulty]);
    for (int stage = 1; stage_name(played, stage, 0); stage++) {
        bool begun = stage == 1 || stage * PRACTICE_STRIDE <= furthest;
        for (int phase = 0; (begun || phase == 0) && stage_name(played, stage, phase); phase++)
            add_practice(c, stage_name(played, stage, phase), stage, phase, furthest);
    }
    menu_add(c, DO_BACK, 0, "Back");
}

static void enter_practice(menus *m) {
    m->menu.cursor.row = 1;
}

const page title_page = {.fill = fill_title, .act = act, .stays = true};
const page mode_page = {.enter = page_load_scores, .fill = fill_mode, .act = act};
const page practice_page = {.enter = enter_practice, .fill = fill_practice, .act = act};
