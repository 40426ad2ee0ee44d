// The list of replays, and the page of one.
#include "menus/pages.h"

#include "replays/playable.h"
#include "ui/wording.h"

#include <stdio.h>
#include <string.h>

enum {
    DO_REPLAY = DO_OWN,
    REASON_COLUMNS = 48,
};

static void write_time(menu_row *row, int cell, int ticks) {
    duration_text(ticks, row->cells[cell]);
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
    snprintf(row->label, sizeof row->label, "%.18s%s%.12s", run->names.title,
             run->names.mode[0] ? ", " : "", run->names.mode);
    menu_cell(row, 0, "%s", kind_of_run(run));
    menu_cell(row, 1, "%s", wording_count(run->score).text);
    write_time(row, 2, run->ticks);
    date_text(run->date, row->cells[3]);
    row->tone = run->outcome == OUTCOME_WON ? TONE_GOLD : TONE_BRIGHT;
}

static void fill_replays(const menus *m, menu_content *c) {
    static const float columns[MENU_CELLS] = {0.49f, 0.655f, 0.745f, 1};
    page_heading(c, "Replays");
    c->width = 1440;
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
    if (run->names.mode[0])
        menu_cell(menu_note(c, "Mode"), 0, "%s", wording_title(run->names.mode).text);
    if (run->names.ship[0])
        menu_cell(menu_note(c, "Ship"), 0, "%s", wording_title(run->names.ship).text);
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

const page replays_page = {.enter = enter_replays, .fill = fill_replays, .act = act_on_replays};
const page replay_page = {.fill = fill_replay};
