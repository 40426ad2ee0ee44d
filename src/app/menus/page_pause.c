// The pages that open over a game or a tool: its pause and its results.
#include "menus/pages.h"

#include "loop/prompts.h"
#include "menus/results.h"
#include "ui/wording.h"

#include <stdio.h>
#include <string.h>

enum {
    DO_REPLAY = DO_OWN,
    DO_LEAVE,       // `value` is a request, which it asks about first
    NEIGHBOURS = 3, // of the table, shown round a new score
};

static void add_control(const menus *m, menu_content *c, const char *label, const char *keys,
                        const char *other_keys) {
    menu_cell(menu_note(c, label), 0, "%s", prompt_either(m->app, keys, other_keys).text);
}

static void add_controls(const menus *m, menu_content *c) {
    const plan *played = m->game->plan;
    char focus[MENU_TEXT_BYTES], bomb[MENU_TEXT_BYTES];
    snprintf(bomb, sizeof bomb, played->bomb[0] ? "Bomb: %s" : "Bomb%s", played->bomb);
    snprintf(focus, sizeof focus, "Focus: %s", played->focus);
    c->columns[0] = 1;
    add_control(m, c, "Move", "{move}", "{move:2}");
    if (played->ships[m->setup.ship].rules.aims)
        add_control(m, c, "Aim", "{aim}", "{aim:2}");
    add_control(m, c, "Fire", "{fire}", "{fire:2}");
    add_control(m, c, bomb, "{bomb}", "{bomb:2}");
    add_control(m, c, focus, "{focus}", "{focus:2}");
    add_control(m, c, "Pause", "{pause}", "{pause:2}");
    add_control(m, c, "Full screen", "{full_screen}", "");
}

static void fill_pause(const menus *m, menu_content *c) {
    page_heading(c, "Paused");
    c->whole = true;
    page_hints(m, c, "{enter|pad_a} select    {escape|pad_b} resume    {restart} start again");
    add_controls(m, c);
    menu_add(c, DO_REQUEST, REQUEST_RESUME, "Resume");
    menu_add(c, DO_LEAVE, REQUEST_PRESS, "Start again");
    menu_add(c, DO_OPEN, PAGE_OPTIONS, "Options");
    menu_add(c, DO_LEAVE, REQUEST_TITLE, "Title menu");
    menu_add(c, DO_LEAVE, REQUEST_QUIT, "Quit");
}

static void act_on_pause(menus *m, const menu_event *event) {
    (void)event;
    m->leaving = m->menu.content.rows[m->menu.cursor.row];
    m->pressed = ACTION_RESTART;
    menus_open(m, PAGE_LEAVING);
}

static void fill_leaving(const menus *m, menu_content *c) {
    page_heading(c, "End this game?");
    c->tone = TONE_GOLD;
    c->width = 640;
    menu_note(c, "Its replay, and any high score, are kept.")->tone = TONE_PLAIN;
    menu_add(c, DO_BACK, 0, "Keep playing");
    menu_add(c, DO_REQUEST, m->leaving.value, m->leaving.label);
}

static void add_standing(const menus *m, menu_content *c) {
    const score_table *table = &m->scores[m->ending.run.setup.difficulty];
    int place = m->ending.kept.place;
    char text[MENU_TEXT_BYTES];
    if (place > 1)
        snprintf(text, sizeof text, "Place %d in the high scores", place);
    else
        snprintf(text, sizeof text, "%s", place ? "A new best score!" : m->ending.reached);
    menu_note(c, text)->tone = place ? TONE_GOLD : TONE_PLAIN;
    if (!run_is_ranked(&m->ending.run))
        return;
    int last = place < NEIGHBOURS ? NEIGHBOURS : place + 1;
    last = last < table->count ? last : table->count;
    for (int i = last > NEIGHBOURS ? last - NEIGHBOURS : 0; i < last; i++) {
        menu_row *note = menu_note(c, "");
        page_write_score(note, table, i);
        note->tone = i + 1 == place ? TONE_GOLD : TONE_QUIET;
    }
}

static void fill_ending(const menus *m, menu_content *c) {
    static const float columns[MENU_CELLS] = {0.35f, 0.5f, 0.6f, 1};
    const game_ending *ending = &m->ending;
    bool won = ending->run.outcome == OUTCOME_WON;
    page_heading(c, won ? "Victory" : "Game over");
    page_hints(m, c, "{enter|pad_a} select    {restart} play again");
    snprintf(c->figure, sizeof c->figure, "%.32s", wording_count(ending->run.score).text);
    memcpy(c->columns, columns, sizeof columns);
    c->tone = won ? TONE_GOLD : TONE_ALARM;
    c->whole = true;
    c->width = 1060;
    c->lean = m->menu.frame.y > m->menu.frame.x ? (vec){0, 1} : (vec){0.92f, 0}; // see results_pan
    c->picture = results_draw;
    c->picture_subject = &ending->story;
    c->picture_height = RESULTS_HEIGHT;
    add_standing(m, c);
    if (ending->unsaved)
        menu_note(c, "This game could not be saved in full yet")->tone = TONE_ALARM;
    menu_add(c, DO_PRESS, ACTION_RESTART, "Play again");
    if (ending->kept.path[0])
        menu_add(c, DO_REPLAY, 0, "Watch the replay");
    menu_add(c, DO_REQUEST, REQUEST_TITLE, "Title menu");
}

static void enter_ending(menus *m) {
    page_load_scores(m, m->game, m->setup.mode, m->scores);
}

static void act_on_ending(menus *m, const menu_event *event) {
    (void)event;
    memcpy(m->replay_path, m->ending.kept.path, sizeof m->replay_path);
    m->request = REQUEST_WATCH;
}

// Small and low, since a pause in a tool is also for looking at the picture.
static void fill_tool_pause(menu_content *c, const char *next) {
    c->lean = (vec){-1, 1};
    c->width = 460;
    menu_add(c, DO_REQUEST, REQUEST_RESUME, "Resume");
    menu_add(c, DO_PRESS, ACTION_NEXT, next);
}

static void fill_viewer_pause(const menus *m, menu_content *c) {
    (void)m;
    fill_tool_pause(c, "Next pattern");
    menu_add(c, DO_PRESS, ACTION_PREVIOUS, "Previous pattern");
    menu_add(c, DO_REQUEST, REQUEST_TITLE, "Title menu");
}

static void fill_stress_pause(const menus *m, menu_content *c) {
    (void)m;
    fill_tool_pause(c, "Next show");
    menu_add(c, DO_PRESS, ACTION_MORE_BULLETS, "More bullets");
    menu_add(c, DO_PRESS, ACTION_FEWER_BULLETS, "Fewer bullets");
    menu_add(c, DO_PRESS, ACTION_MORE_PARTICLES, "More particles");
    menu_add(c, DO_PRESS, ACTION_FEWER_PARTICLES, "Fewer particles");
    menu_add(c, DO_REQUEST, REQUEST_TITLE, "Title menu");
}

const page pause_page = {.fill = fill_pause, .act = act_on_pause};
const page leaving_page = {.fill = fill_leaving};
const page ending_page = {.enter = enter_ending,
                          .fill = fill_ending,
                          .act = act_on_ending,
                          .stays = true,
                          .interrupts = true};
const page viewer_pause_page = {.fill = fill_viewer_pause};
const page stress_pause_page = {.fill = fill_stress_pause};
