// The tables of high scores.
#include "menus/pages.h"

#include "ui/wording.h"

#include <stdio.h>
#include <string.h>

enum {
    DO_GAME = DO_OWN,
    DO_MODE,
    DO_DIFFICULTY,
    DO_SCORE,
};

void page_load_scores(const menus *m, const game_folder *played, int mode, score_table *tables) {
    for (int i = 0; i < played->plan->difficulty_count; i++) {
        setup_names names = folder_names(played, &(game_setup){.difficulty = i, .mode = mode});
        tables[i] = m->app->store ? scores_load(m->app->store, &names) : (score_table){0};
    }
}

// The next that is not broken, if any is.
static void show_next_game(menus *m, int direction) {
    game_catalogue *games = &m->app->games;
    int index = -1;
    for (int i = 0; i < games->count; i++)
        index = m->table.game && games->entries[i].folder == m->table.game ? i : index;
    const game_folder *next = NULL;
    for (int tries = 0; tries < games->count && !next; tries++) {
        index = page_cycled(index, direction, games->count);
        next = catalogue_game(games, index, NULL);
    }
    if (!next)
        return;
    game_progress last;
    progress_load(m->app->store, next, &last);
    m->table.game = next;
    m->table.mode = 0;
    m->table.difficulty = last.difficulty;
}

static void load_table(menus *m) {
    if (m->table.game)
        page_load_scores(m, m->table.game, m->table.mode, m->table.tables);
}

static void enter_scores(menus *m) {
    m->table.game = m->game;
    m->table.mode = m->setup.mode;
    m->table.difficulty = m->setup.difficulty;
    if (!m->game)
        show_next_game(m, 1);
    load_table(m);
}

void page_write_score(menu_row *row, const score_table *table, int place) {
    snprintf(row->label, sizeof row->label, "%2d", place + 1);
    if (place >= table->count) {
        menu_cell(row, 0, "-");
        return;
    }
    const high_score *entry = &table->places[place];
    menu_cell(row, 0, "%s", wording_count(entry->points).text);
    duration_text(entry->ticks, row->cells[1]);
    menu_cell(row, 2, "%s", entry->outcome == OUTCOME_WON ? "won" : "");
    date_text(entry->date, row->cells[3]);
}

static const score_table *table_on_show(const menus *m) {
    return &m->table.tables[m->table.difficulty];
}

static void add_choices(const menus *m, menu_content *c) {
    const plan *p = m->table.game->plan;
    if (!menus_have_one_game(m))
        page_choice(c, DO_GAME, "Game", p->title);
    if (p->mode_count > 1)
        page_choice(c, DO_MODE, "Mode", p->modes[m->table.mode].title);
    if (p->difficulty_count > 1)
        page_choice(c, DO_DIFFICULTY, "Difficulty", p->difficulties[m->table.difficulty]);
}

static void fill_scores(const menus *m, menu_content *c) {
    static const float columns[MENU_CELLS] = {0.35f, 0.5f, 0.61f, 1};
    const score_table *table = table_on_show(m);
    page_heading(c, "High scores");
    c->width = 1000;
    c->whole = true;
    memcpy(c->columns, columns, sizeof columns);
    if (m->table.game)
        add_choices(m, c);
    for (int place = 0; place < TABLE_PLACES; place++) {
        menu_row *row = menu_add(c, DO_SCORE, place, "");
        page_write_score(row, table, place);
        row->disabled = place >= table->count;
        row->tone = place == 0 ? TONE_GOLD : TONE_BRIGHT;
        row->help = "Select a score to watch its replay.";
    }
    menu_add(c, DO_BACK, 0, "Back");
}

static void act_on_scores(menus *m, const menu_event *event) {
    char path[OS_PATH_BYTES];
    const plan *p = m->table.game->plan;
    if (event->id == DO_GAME)
        show_next_game(m, event->direction);
    else if (event->id == DO_MODE)
        m->table.mode = page_cycled(m->table.mode, event->direction, p->mode_count);
    else if (event->id == DO_DIFFICULTY)
        m->table.difficulty =
            page_cycled(m->table.difficulty, event->direction, p->difficulty_count);
    else if (runs_best_path(m->app->store, &table_on_show(m)->places[event->value], path))
        page_open_replay(m, path);
    else
        app_tell(m->app, "The replay of this score could not be saved.");
    load_table(m);
}

const page scores_page = {.enter = enter_scores, .fill = fill_scores, .act = act_on_scores};
