// A game's own page, where its mode, ship and difficulty are chosen, and its practice. A packed
// game has the first for its title.
#include "menus/pages.h"

#include "ui/wording.h"

#include <stdio.h>

enum {
    DO_MODE = DO_OWN,
    DO_SHIP,
    DO_DIFFICULTY,
    DO_START,              // `value` is a stage times PRACTICE_STRIDE, plus a phase
    PRACTICE_STRIDE = 100, // more than any stage has phases
};

static void enter(menus *m) {
    progress_load(m->app->store, m->game, &m->progress);
    page_load_scores(m, m->game, m->setup.mode, m->scores);
}

static void act(menus *m, const menu_event *event) {
    const plan *p = m->game->plan;
    game_setup *setup = &m->setup;
    if (event->id == DO_START) {
        setup->practice_stage = event->value / PRACTICE_STRIDE;
        setup->practice_phase = event->value % PRACTICE_STRIDE;
        m->request = REQUEST_PLAY;
        return;
    }
    if (event->id == DO_MODE)
        setup->mode = page_cycled(setup->mode, event->direction, p->mode_count);
    else if (event->id == DO_SHIP)
        setup->ship = page_cycled(setup->ship, event->direction, p->ship_count);
    else
        setup->difficulty = page_cycled(setup->difficulty, event->direction, p->difficulty_count);
    if (m->app->store)
        progress_keep_choices(m->app->store, m->game, setup);
    enter(m);
}

static const char *help_or_none(const char *text) {
    return text && text[0] ? text : NULL;
}

static void add_ship_and_difficulty(const menus *m, menu_content *c) {
    const plan *p = m->game->plan;
    const ship_plan *ship = &p->ships[m->setup.ship];
    if (p->ship_count > 1)
        page_choice(c, DO_SHIP, "Ship", ship->title)->help = help_or_none(ship->summary);
    if (p->difficulty_count > 1)
        page_choice(c, DO_DIFFICULTY, "Difficulty", p->difficulties[m->setup.difficulty]);
}

// Practice is of the first mode's stages.
static int practice_stages(const plan *p) {
    return p->has_practice ? p->modes[0].stage_count : 0;
}

static const stage_plan *stage_at(const plan *p, int stage) {
    return &p->stages[p->modes[0].stages[stage - 1]];
}

static void add_practice(const menus *m, menu_content *c) {
    const plan *p = m->game->plan;
    int phases = 0, captured = 0;
    for (int stage = 1; stage <= practice_stages(p); stage++)
        for (int phase = 0; phase < stage_at(p, stage)->phase_count; phase++, phases++)
            captured +=
                m->progress.captures[m->setup.difficulty].phases[stage - 1][phase].captured > 0;
    menu_row *row = menu_add(c, DO_OPEN, PAGE_PRACTICE, "Practice");
    row->help = "Any stage, or phase of a boss, that you have reached.";
    if (phases > 0)
        menu_cell(row, 0, "%d/%d captured", captured, phases);
}

static void fill_game(const menus *m, menu_content *c) {
    const plan *p = m->game->plan;
    const mode_plan *way = &p->modes[m->setup.mode];
    const score_table *table = &m->scores[m->setup.difficulty];
    page_heading(c, p->title);
    snprintf(c->help, sizeof c->help, "%s", p->summary);
    c->bare = c->whole = true;
    c->lean = (vec){-0.92f, -0.1f};
    c->width = 740;
    c->columns[0] = 1;
    menu_add(c, DO_START, 0, "Start")->tone = TONE_ACCENT;
    if (p->mode_count > 1)
        page_choice(c, DO_MODE, "Mode", way->title)->help = help_or_none(way->summary);
    add_ship_and_difficulty(m, c);
    if (practice_stages(p) > 0 && m->setup.mode == 0)
        add_practice(m, c);
    menu_row *best = menu_add(c, DO_OPEN, PAGE_SCORES, "High scores");
    if (table->count > 0)
        menu_cell(best, 0, "%s", wording_count(table->places[0].points).text);
    if (!menus_have_one_game(m)) {
        menu_add(c, DO_BACK, 0, "Back");
        return;
    }
    page_hints(m, c, "{enter|pad_a} select");
    menu_add(c, DO_OPEN, PAGE_REPLAYS, "Replays");
    menu_add(c, DO_OPEN, PAGE_OPTIONS, "Options");
    menu_add(c, DO_REQUEST, REQUEST_QUIT, "Quit");
}

// On any difficulty, as a value for DO_START. A record beyond all that the game has opens it all.
static int furthest_reached(const menus *m) {
    const plan *p = m->game->plan;
    int furthest = PRACTICE_STRIDE;
    for (const score_table *table = m->scores; table < m->scores + p->difficulty_count; table++) {
        if (table->stage > practice_stages(p) || table->phase > MAX_PHASES)
            return (practice_stages(p) + 1) * PRACTICE_STRIDE;
        int reached = table->stage * PRACTICE_STRIDE + table->phase;
        furthest = reached > furthest ? reached : furthest;
    }
    return furthest;
}

static void add_place(const menus *m, menu_content *c, int stage, int phase, int furthest) {
    const stage_plan *about = stage_at(m->game->plan, stage);
    int value = stage * PRACTICE_STRIDE + phase;
    char label[MENU_TEXT_BYTES];
    snprintf(label, sizeof label, phase ? "  Phase %d" : "Stage %d", phase ? phase : stage);
    menu_row *row = menu_add(c, DO_START, value, label);
    row->disabled = value > furthest;
    row->tone = phase ? TONE_BRIGHT : TONE_ACCENT;
    menu_cell(row, 0, "%s",
              row->disabled ? "not reached"
              : phase       ? about->phase_names[phase - 1]
                            : about->title);
    if (phase == 0)
        return;
    phase_record record = m->progress.captures[m->setup.difficulty].phases[stage - 1][phase - 1];
    menu_cell(row, 1, record.tried ? "%d/%d" : "-", record.captured, record.tried);
    row->tone = record.captured ? TONE_GOLD : row->tone;
}

static void fill_practice(const menus *m, menu_content *c) {
    const plan *p = m->game->plan;
    int furthest = furthest_reached(m);
    page_heading(c, "Practice");
    snprintf(c->help, sizeof c->help,
             "On the right: captures, of tries. Practice adds to them, but sets no high score.");
    c->width = 940;
    c->columns[0] = 0.84f;
    c->columns[1] = 1;
    add_ship_and_difficulty(m, c);
    for (int stage = 1; stage <= practice_stages(p); stage++) {
        int phases = stage * PRACTICE_STRIDE <= furthest ? stage_at(p, stage)->phase_count : 0;
        for (int phase = 0; phase <= phases; phase++)
            add_place(m, c, stage, phase, furthest);
    }
    menu_add(c, DO_BACK, 0, "Back");
}

static void enter_practice(menus *m) {
    const plan *p = m->game->plan;
    enter(m);
    if (m->menu.cursor.row == 0)
        m->menu.cursor.row = (p->ship_count > 1) + (p->difficulty_count > 1);
}

const page game_page = {.enter = enter, .fill = fill_game, .act = act, .stays = true};
const page practice_page = {.enter = enter_practice, .fill = fill_practice, .act = act};
