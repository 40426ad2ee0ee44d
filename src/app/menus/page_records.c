// High scores and replays.
#include "menus/pages.h"

#include "replays/playable.h"
#include "ui/wording.h"

#include <stdio.h>
#include <string.h>

enum {
    DO_MODE = DO_OWN,
    DO_DIFFICULTY,
    DO_SCORE,
    DO_REPLAY,
    REASON_COLUMNS = 48,
};

void page_load_scores(menus *m) {
    game_setup setup = m->setup;
    for (int i = 0; m->app->store && i < m->game->plan->difficulty_count; i++) {
        setup.difficulty = i;
        setup_names names = folder_names(m->game, &setup);
        m->scores[i] = scores_load(m->app->store, &names);
    }
}

void page_open_scores(menus *m) {
    m->table_difficulty = m->setup.difficulty;
    menus_open(m, PAGE_SCORES);
}

bool page_choose_game(menus *m, int index) {
    ergo_error error;
    const game_folder *chosen = catalogue_game(&m->app->games, index, &error);
    if (!chosen) {
        app_warn(m->app, error.message);
        return false;
    }
    m->game = chosen;
    m->setup = (game_setup){.difficulty = m->setup.difficulty % chosen->plan->difficulty_count};
    return true;
}

static void show_next_game(menus *m, int direction) {
    const game_catalogue *games = &m->app->games;
    int index = catalogue_index(games, m->game->plan->name);
    for (int tries = 0; tries < games->count; tries++) {
        index = page_cycled(index, direction, games->count);
        if (page_choose_game(m, index))
            break;
    }
    m->table_difficulty %= m->game->plan->difficulty_count;
    page_load_scores(m);
}

static void write_time(menu_row *row, int cell, int ticks) {
    duration_text(ticks, row->cells[cell]);
}

void page_write_score(menu_row *row, const score_table *table, int place) {
    snprintf(row->label, sizeof row->label, "%2d", place + 1);
    if (place >= table->count) {
        menu_cell(row, 0, "-");
        return;
    }
    const high_score *entry = &table->places[place];
    menu_cell(row, 0, "%s", wording_count(entry->points).text);
    write_time(row, 1, entry->ticks);
    menu_cell(row, 2, "%s", entry->outcome == OUTCOME_WON ? "won" : "");
    date_text(entry->date, row->cells[3]);
}

static const score_table *table_on_show(const menus *m) {
    return &m->scores[m->table_difficulty];
}

static void fill_scores(const menus *m, menu_content *c) {
    static const float columns[MENU_CELLS] = {0.35f, 0.5f, 0.61f, 1};
    const score_table *table = table_on_show(m);
    page_heading(c, "High scores");
    c->width = 1000;
    memcpy(c->columns, columns, sizeof columns);
    page_choice(c, DO_MODE, "Game", m->game->plan->title);
    page_choice(c, DO_DIFFICULTY, "Difficulty", m->game->plan->difficulties[m->table_difficulty]);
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
    if (event->id == DO_MODE)
        show_next_game(m, event->direction);
    else if (event->id == DO_DIFFICULTY)
        m->table_difficulty =
            page_cycled(m->table_difficulty, event->direction, m->game->plan->difficulty_count);
    else if (runs_best_path(m->app->store, &table_on_show(m)->places[event->value], path))
        page_open_replay(m, path);
    else
        app_tell(m->app, "The replay of this score could not be saved.");
}

static void enter_replays(menus *m) {
    run_list_free(&m->replays);
    if (m->app->store)
        m->replays = runs_list(m->app->store);
}

static const char *kind_of_run(const run_summary *run) {
    if (run->setup.foreign_count)
        return "boss rush";
    if (run->setup.practice_stage)
        return "practice";
    return run->bot ? "bot" : run->names.difficulty;
}

static void add_replay(menu_content *c, const listed_run *listed, int index) {
    const run_summary *run = &listed->run;
    menu_row *row = menu_add(c, DO_REPLAY, index, "");
    if (!listed->readable) {
        snprintf(row->label, sizeof row->label, "%.36s", os_file_name(listed->path));
        menu_cell(row, 3, "cannot be read");
        row->tone = TONE_QUIET;
        return;
    }
    snprintf(row->label, sizeof row->label, "%.16s", run->names.title);
    menu_cell(row, 0, "%s", kind_of_run(run));
    menu_cell(row, 1, "%s", wording_count(run->score).text);
    write_time(row, 2, run->ticks);
    date_text(run->date, row->cells[3]);
    row->tone = run->outcome == OUTCOME_WON ? TONE_GOLD : TONE_BRIGHT;
}

static void fill_replays(const menus *m, menu_content *c) {
    static const float columns[MENU_CELLS] = {0.34f, 0.56f, 0.68f, 1};
    page_heading(c, "Replays");
    c->width = 1180;
    memcpy(c->columns, columns, sizeof columns);
    if (m->replays.count == 0)
        menu_note(c, "Nothing yet. Every game that you play will be here.")->tone = TONE_PLAIN;
    for (int i = 0; i < m->replays.count && i < MENU_ROWS - 2; i++)
        add_replay(c, &m->replays.runs[i], i);
    menu_add(c, DO_BACK, 0, "Back");
}

static void act_on_replays(menus *m, const menu_event *event) {
    page_open_replay(m, m->replays.runs[event->value].path);
}

void page_open_replay(menus *m, const char *path) {
    snprintf(m->replay_path, sizeof m->replay_path, "%s", path);
    replay loaded;
    m->obstacle.code = replay_load(&loaded, path, &m->obstacle);
    m->chosen.readable = m->obstacle.code == ERGO_OK;
    if (m->chosen.readable) {
        playable checked;
        replay_source source = {.replay = &loaded, .name = path};
        m->obstacle.code = playable_check(&checked, &source, &m->obstacle);
        m->chosen.run = loaded.run;
        playable_free(&checked);
        replay_free(&loaded);
    }
    menus_open(m, PAGE_REPLAY);
}

static void add_details(menu_content *c, const run_summary *run) {
    const game_setup *setup = &run->setup;
    snprintf(c->figure, sizeof c->figure, "%.32s", wording_count(run->score).text);
    menu_cell(menu_note(c, "Game"), 0, "%s, %s%s%s", run->names.title, run->names.difficulty,
              setup->practice_stage ? ", practice" : "", setup->foreign_count ? ", boss rush" : "");
    menu_row *result = menu_note(c, run->bot ? "Bot's result" : "Result");
    phrase outcome_text = wording_title(outcome_name(run->outcome));
    menu_cell(result, 0, run->stage ? "%s, in stage %d" : "%s", outcome_text.text, run->stage);
    write_time(menu_note(c, "Length"), 0, run->ticks);
    date_text(run->date, menu_note(c, "Recorded")->cells[0]);
    menu_cell(menu_note(c, "Version"), 0, "%s", run->game_version);
    if (run->overran)
        menu_note(c, "A script ran out of steps in this game")->tone = TONE_GOLD;
}

// The message starts with the file's path, which is no help here.
static void add_obstacle(const menus *m, menu_content *c) {
    const char *reason = m->obstacle.message;
    size_t length = strlen(m->replay_path);
    if (strncmp(reason, m->replay_path, length) == 0)
        reason += length + strspn(reason + length, ": ");
    menu_note(c, "");
    for (bool first = true; *reason; first = false) {
        phrase line = wording_next_line(&reason, REASON_COLUMNS);
        menu_note(c, first ? wording_title(line.text).text : line.text)->tone = TONE_GOLD;
    }
}

static void fill_replay(const menus *m, menu_content *c) {
    page_heading(c, "Replay details");
    c->width = 860;
    c->columns[0] = 1;
    if (m->chosen.readable)
        add_details(c, &m->chosen.run);
    menu_cell(menu_note(c, "File"), 0, "%s", os_file_name(m->replay_path));
    if (m->obstacle.code == ERGO_OK)
        menu_add(c, DO_REQUEST, REQUEST_WATCH, "Watch");
    else
        add_obstacle(m, c);
    menu_add(c, DO_BACK, 0, "Back");
}

const page scores_page = {.enter = page_load_scores, .fill = fill_scores, .act = act_on_scores};
const page replays_page = {.enter = enter_replays, .fill = fill_replays, .act = act_on_replays};
const page replay_page = {.fill = fill_replay};
