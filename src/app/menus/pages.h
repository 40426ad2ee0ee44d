// What the pages share. A page fills the menu from the state in `menus`, again after every event.
#pragma once

#include "menus/menus.h"

// Ids of rows that work alike on every page.
enum {
    DO_OPEN,    // the page in `value`
    DO_REQUEST, // likewise
    DO_PRESS,   // the action in `value`
    DO_BACK,
    DO_OWN, // a page's own ids start here
};

typedef struct page {
    void (*enter)(menus *m); // may be NULL
    void (*fill)(const menus *m, menu_content *c);
    void (*act)(menus *m, const menu_event *event); // on a row with an id of its own
    bool stays;      // at the bottom of the stack, going back does not resume what is underneath
    bool interrupts; // it opens by itself, while the player is still playing

    // Takes the tick's input in place of the menu while `capture_ticks` is not 0.
    void (*capture)(menus *m, const input *in);
} page;

extern const page title_page, classics_page, extras_page, game_page, practice_page;
extern const page scores_page, replays_page, replay_page;
extern const page options_page, settings_page;
extern const page pause_page, leaving_page, ending_page, viewer_pause_page, stress_pause_page;

void page_heading(menu_content *c, const char *heading);

// `text` is as for prompt_text. The default names the keys that select and go back.
void page_hints(const menus *m, menu_content *c, const char *text);

menu_row *page_choice(menu_content *c, int id, const char *label, const char *chosen);

// One step round a ring of `count` values.
int page_cycled(int value, int direction, int count);

// One table for each difficulty.
void page_load_scores(const menus *m, const game_folder *played, int mode, score_table *tables);

void page_open_replay(menus *m, const char *path);

// A line of a high score table, or an empty one. It uses four columns.
void page_write_score(menu_row *row, const score_table *table, int place);
