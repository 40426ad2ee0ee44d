// The game's menus: a stack of pages on one menu widget. They read and change the settings and the
// player's files themselves, and ask the shell for whatever needs a world. They make no GL call
// until they are drawn.
#pragma once

#include "loop/app.h"
#include "menus/menu.h"
#include "play/journal.h"
#include "saves/runs.h"

typedef enum {
    PAGE_TITLE,
    PAGE_CLASSICS,
    PAGE_EXTRAS,
    PAGE_GAME,
    PAGE_PRACTICE,
    PAGE_SCORES,
    PAGE_REPLAYS,
    PAGE_REPLAY,
    PAGE_OPTIONS,
    PAGE_SETTINGS,
    PAGE_PAUSE,
    PAGE_LEAVING,
    PAGE_ENDING,
    PAGE_VIEWER_PAUSE,
    PAGE_STRESS_PAUSE,
    PAGES,
} page_id;

typedef enum {
    REQUEST_NONE,
    REQUEST_PLAY,  // `game` and `setup`
    REQUEST_WATCH, // `replay_path`
    REQUEST_STRESS,
    REQUEST_VIEWER,
    REQUEST_SELFTEST,
    REQUEST_TITLE,
    REQUEST_QUIT,
    REQUEST_RESUME,
    REQUEST_PRESS, // `pressed`, on the screen underneath
} request_kind;

// How a game ended.
typedef struct {
    run_summary run;
    char reached[NAME_BYTES]; // such as "WAVE 3"
    journal story;
    kept_run kept;
    bool unsaved; // some of it could not be saved
} game_ending;

enum {
    MENUS_DEPTH = 8
};

typedef struct {
    app *app;
    const struct page *const *pages; // by page_id
    menu menu;                       // of the top page
    struct {
        page_id id;
        menu_cursor cursor;
    } stack[MENUS_DEPTH];
    int depth;

    request_kind request; // of this tick
    action pressed;
    const game_folder *game; // NULL until one is chosen
    game_setup setup;        // with no seed
    char replay_path[OS_PATH_BYTES];

    game_ending ending; // set it before opening that page

    // The pages' own.
    score_table scores[DIFFICULTIES]; // of `game`, in the mode of `setup`
    game_progress progress;           // likewise
    struct {
        const game_folder *game;
        int mode, difficulty;
        score_table tables[DIFFICULTIES];
    } table;          // the high scores on show
    menu_row leaving; // what a pause is asked to confirm
    run_list replays;
    listed_run chosen;   // the replay on show; its path is not used
    ergo_error obstacle; // why it cannot be played
    setting_id group;    // the first setting of the page of options
    int guard_ticks;     // left, without firing or bombing, until those keys work the page
    int capture_ticks;   // left, while a binding waits for its key
} menus;

// Starts with no page open. `m` must be zeroed.
void menus_start(menus *m, app *shared);
void menus_free(menus *m);

// As in a packed game, whose own page is then the title.
static inline bool menus_have_one_game(const menus *m) {
    return m->app->games.count == 1;
}

// With the choices that the player last made in it.
void menus_choose_game(menus *m, const game_folder *chosen);

void menus_open(menus *m, page_id id);

// Brings the top page up to date with the player's files.
void menus_reload(menus *m);

// Leaves that many pages open.
void menus_close_to(menus *m, int depth);

// Once a tick while a page is open.
request_kind menus_tick(menus *m, const input *given);

// The top page, or PAGES.
page_id menus_page(const menus *m);
