// The pages of cards: the title, and the classics.
#include "folders/classics.h"
#include "menus/cards.h"
#include "menus/pages.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    DO_GAME = DO_OWN, // `value` is its place in the catalogue, as on every card
    DO_CLASSICS,
};

static const tone hues[] = {TONE_GOLD, TONE_ACCENT, TONE_PINK};

static void describe(menu_row *row, const plan *p) {
    const struct {
        int count;
        const char *noun;
    } facts[] = {
        {p->modes[0].stage_count, "stages"}, {p->ship_count, "ships"}, {p->mode_count, "modes"}};
    row->help = p->summary;
    if (p->modes[0].stage_count + p->ship_count + p->mode_count <= LENGTH_OF(facts))
        menu_cell(row, 0, "%s", p->ships[0].rules.aims ? "twin-stick" : "vertical");
    for (int i = 0; i < LENGTH_OF(facts); i++) {
        menu_row before = *row;
        if (facts[i].count > 1)
            menu_cell(row, 0, "%s%s%d %s", before.cells[0], before.cells[0][0] ? ", " : "",
                      facts[i].count, facts[i].noun);
    }
}

// A game is loaded only when its card can come on show.
static void add_card(const menus *m, menu_content *c, int index) {
    game_catalogue *games = &m->app->games;
    const catalogue_entry *entry = &games->entries[index];
    if (abs(c->row_count - m->menu.cursor.first_shown) <= MOST_CARDS_SHOWN)
        catalogue_game(games, index, NULL);
    menu_row *row = menu_add(c, DO_GAME, index, catalogue_title(games, index));
    row->kind = ROW_CARD;
    row->tone = entry->fault.code ? TONE_ALARM : hues[(c->row_count - 1) % LENGTH_OF(hues)];
    if (entry->folder)
        describe(row, entry->folder->plan);
    else
        row->help = "Mend it, and start again. \"ergosphere check FOLDER\" lists all its faults.";
}

static void add_shelf(const menus *m, menu_content *c, game_shelf shelf) {
    for (int i = 0; i < m->app->games.count; i++)
        if (m->app->games.entries[i].shelf == shelf)
            add_card(m, c, i);
}

static void add_classics(const menus *m, menu_content *c) {
    int shown = catalogue_index(&m->app->games, classic_games[CLASSIC_DANMAKU].name);
    if (shown < 0)
        return;
    catalogue_game(&m->app->games, shown, NULL);
    menu_row *row = menu_add(c, DO_CLASSICS, shown, "Classic");
    row->kind = ROW_CARD;
    row->tone = TONE_PLAIN;
    row->help = "Arena, Danmaku and Horizon as they first were, with their scores and replays.";
    menu_cell(row, 0, "%d games", CLASSICS);
}

static void fill_title(const menus *m, menu_content *c) {
    page_heading(c, "Title");
    page_hints(m, c, "{enter|pad_a} select");
    c->cards = true;
    add_shelf(m, c, SHELF_BUILT_IN);
    add_classics(m, c);
    add_shelf(m, c, SHELF_USER);
    menu_add(c, DO_OPEN, PAGE_SCORES, "High scores")->help =
        "The ten best of each game, mode and difficulty.";
    menu_add(c, DO_OPEN, PAGE_REPLAYS, "Replays")->help = "Every game is recorded.";
    menu_add(c, DO_OPEN, PAGE_EXTRAS, "Extras")->help =
        "The stress test, the pattern viewer and the self-test.";
    menu_add(c, DO_OPEN, PAGE_OPTIONS, "Options")->help = "Video, comfort, sound and controls.";
    menu_add(c, DO_REQUEST, REQUEST_QUIT, "Quit");
}

static void fill_classics(const menus *m, menu_content *c) {
    page_heading(c, "Classic");
    c->cards = true;
    add_shelf(m, c, SHELF_CLASSIC);
    menu_add(c, DO_BACK, 0, "Back");
}

static void fill_extras(const menus *m, menu_content *c) {
    (void)m;
    page_heading(c, "Extras");
    menu_add(c, DO_REQUEST, REQUEST_STRESS, "Stress")->help = "How much can this machine draw?";
    menu_add(c, DO_REQUEST, REQUEST_VIEWER, "Pattern viewer")->help =
        "Fly through Classic Danmaku's patterns, with nothing to lose.";
    menu_add(c, DO_REQUEST, REQUEST_SELFTEST, "Self-test")->help =
        "Does this graphics driver run the game rightly?";
    menu_add(c, DO_BACK, 0, "Back");
}

static void act(menus *m, const menu_event *event) {
    ergo_error error;
    const game_folder *chosen = catalogue_game(&m->app->games, event->value, &error);
    if (event->id == DO_CLASSICS) {
        menus_open(m, PAGE_CLASSICS);
    } else if (chosen) {
        menus_choose_game(m, chosen);
        menus_open(m, PAGE_GAME);
    } else {
        app_warn(m->app, error.message);
    }
}

const page title_page = {.fill = fill_title, .act = act, .stays = true};
const page classics_page = {.fill = fill_classics, .act = act};
const page extras_page = {.fill = fill_extras};
