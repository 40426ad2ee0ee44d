// Every page. The stack in menus.c knows them only through this table.
#include "menus/pages.h"

static const page *const pages[PAGES] = {
    [PAGE_TITLE] = &title_page,
    [PAGE_CLASSICS] = &classics_page,
    [PAGE_EXTRAS] = &extras_page,
    [PAGE_GAME] = &game_page,
    [PAGE_PRACTICE] = &practice_page,
    [PAGE_SCORES] = &scores_page,
    [PAGE_REPLAYS] = &replays_page,
    [PAGE_REPLAY] = &replay_page,
    [PAGE_OPTIONS] = &options_page,
    [PAGE_SETTINGS] = &settings_page,
    [PAGE_PAUSE] = &pause_page,
    [PAGE_LEAVING] = &leaving_page,
    [PAGE_ENDING] = &ending_page,
    [PAGE_VIEWER_PAUSE] = &viewer_pause_page,
    [PAGE_STRESS_PAUSE] = &stress_pause_page,
};

void menus_start(menus *m, app *shared) {
    m->app = shared;
    m->pages = pages;
}
