#include "menus/lobby.h"

#include "basics/floats.h"
#include "errors/passing.h"
#include "loop/notices.h"
#include "menus/cards.h"
#include "menus/preview.h"
#include "menus/sky.h"
#include "play/play.h"
#include "ui/wording.h"

enum {
    PREVIEWS = MOST_CARDS_SHOWN,
    OPENING_GAP_TICKS = 6, // making a world holds up a frame, so the cards come one by one
    FAULT_COLUMNS = 26,
    FAULT_LINES = 14,
};

static const float unlit = 0.5f;

typedef struct {
    screen base;
    const menus *menus;
    preview previews[PREVIEWS];
    int resting_ticks;
} lobby;

// The rows whose games are on show. With no cards, one stands for the chosen game: behind its own
// page, and behind the settings, to show what they do.
typedef struct {
    int first, end;
} row_range;

static row_range rows_shown(const lobby *l) {
    const menu *m = &l->menus->menu;
    if (!m->content.cards)
        return (row_range){0, m->content.bare || menus_page(l->menus) == PAGE_SETTINGS};
    return (row_range){m->cursor.first_shown, m->cursor.first_shown + cards_lay_out(m).shown};
}

static const catalogue_entry *entry_of(const lobby *l, int row) {
    return &l->base.app->games.entries[l->menus->menu.content.rows[row].value];
}

// Or NULL.
static const game_folder *game_of(const lobby *l, int row) {
    return l->menus->menu.content.cards ? entry_of(l, row)->folder : l->menus->game;
}

// Or NULL. A game of NULL finds one that is not in use.
static preview *preview_of(lobby *l, const game_folder *played) {
    for (preview *p = l->previews; p < l->previews + PREVIEWS; p++)
        if (p->game == played)
            return p;
    return NULL;
}

static bool is_shown(const lobby *l, const game_folder *played) {
    row_range rows = rows_shown(l);
    bool shown = false;
    for (int row = rows.first; row < rows.end; row++)
        shown |= game_of(l, row) == played;
    return shown;
}

// Those that are out of sight stay, standing still, until their room is needed.
static void open_preview(lobby *l, const game_folder *played) {
    preview *spare = preview_of(l, NULL);
    for (preview *p = l->previews; !spare; p++)
        spare = is_shown(l, p->game) ? NULL : p;
    preview_close(spare);
    preview_open(spare, l->base.app, played);
    l->resting_ticks = 0;
}

static ergo_code tick(screen *s, const input *in, ergo_error *error) {
    (void)in;
    (void)error;
    lobby *l = (lobby *)s;
    const menus *m = l->menus;
    s->ticks++;
    l->resting_ticks++;
    sound_set_music(s->app->sound, MUSIC_TITLE);
    row_range rows = rows_shown(l);
    for (int row = rows.first; row < rows.end; row++) {
        const game_folder *played = game_of(l, row);
        preview *p = played ? preview_of(l, played) : NULL;
        if (p)
            preview_tick(p, s->app, played == m->game ? &m->setup : &(game_setup){0});
        else if (played && l->resting_ticks >= OPENING_GAP_TICKS)
            open_preview(l, played);
    }
    return ERGO_OK;
}

static ergo_code write_fault(lobby *l, const char *text, menu_box box, float unit) {
    sign s = {{.world = l->base.world}, box.corner, unit, 1};
    sign_text(&s, "CANNOT BE PLAYED", (vec){box.size.x / unit / 2, 56},
              (lettering){TONE_ALARM, 20, 0.5f, .glows = true});
    for (int line = 0; line < FAULT_LINES && *text; line++)
        sign_text(&s, wording_next_line(&text, FAULT_COLUMNS).text,
                  (vec){26, 112 + 29 * (float)line},
                  (lettering){TONE_PLAIN, 15, .widest = box.size.x / unit - 52});
    return s.painter.code;
}

// Its own folder is no news on a game's card.
static const char *fault_of(const catalogue_entry *entry, const preview *p) {
    const char *text = p ? p->fault.message : entry->fault.message;
    size_t length = strlen(entry->path);
    return strncmp(text, entry->path, length) == 0 && text[length] == '/' ? text + length + 1
                                                                          : text;
}

static ergo_code draw_card(lobby *l, ergo_view view, int row, ergo_error *error) {
    const menu *m = &l->menus->menu;
    const catalogue_entry *entry = entry_of(l, row);
    const preview *p = entry->folder ? preview_of(l, entry->folder) : NULL;
    cards_layout at = cards_lay_out(m);
    menu_box box = cards_picture(m, &at, row);
    if (p ? !p->match : entry->fault.code != ERGO_OK)
        return from_world(l->base.world, write_fault(l, fault_of(entry, p), box, at.unit), error);
    if (!p || box.size.x < 1)
        return ERGO_OK;
    view.x = (int)box.corner.x;
    view.y = view.height - (int)(box.corner.y + box.size.y);
    view.width = (int)box.size.x;
    view.height = (int)box.size.y;
    view.exposure *= glm_lerp(unlit, 1, cards_lit(m, row));
    return preview_draw(p, view, true, error);
}

static ergo_code draw_behind(lobby *l, ergo_view view, ergo_error *error) {
    const menu *m = &l->menus->menu;
    row_range rows = rows_shown(l);
    bool behind = !m->content.cards && rows.end > 0 && l->menus->game;
    const preview *whole = behind ? preview_of(l, l->menus->game) : NULL;
    if (whole && whole->match)
        return preview_draw(whole, view, !m->content.bare, error);
    TRY(from_world(l->base.world, sky_draw(l->base.world, view, (float)l->base.ticks - view.lag),
                   error));
    for (int row = rows.first; row < rows.end && m->content.cards; row++)
        TRY(draw_card(l, view, row, error));
    return ERGO_OK;
}

static ergo_code draw(screen *s, ergo_view view, ergo_error *error) {
    TRY(draw_behind((lobby *)s, view, error));
    TRY(from_world(s->world, notices_draw(s, &view, NULL, NULL), error));
    view.layers = 1U << ERGO_LAYER_HUD;
    view.over_host = view.no_bloom = true;
    return from_world(s->world, ergo_world_draw(s->world, &view), error);
}

static void report(screen *s, cJSON *json) {
    const lobby *l = (const lobby *)s;
    cJSON *list = cJSON_AddArrayToObject(json, "previews");
    for (const preview *p = l->previews; p < l->previews + PREVIEWS; p++) {
        if (!p->match || !is_shown(l, p->game))
            continue;
        cJSON *one = cJSON_CreateObject();
        play_report_match(p->match, one);
        cJSON_AddItemToArray(list, one);
    }
}

static void destroy(screen *s) {
    for (int i = 0; i < PREVIEWS; i++)
        preview_close(&((lobby *)s)->previews[i]);
    ergo_world_destroy(s->world);
    free(s);
}

screen *lobby_open(const void *desc, app *shared, ergo_error *error) {
    static const screen_kind kind = {tick, draw, report, destroy};
    lobby *l = allocate(sizeof *l, error);
    if (!l)
        return NULL;
    l->menus = desc;
    l->base = (screen){.kind = &kind, .app = shared, .world = sky_create(shared, error)};
    if (l->base.world)
        return &l->base;
    free(l);
    return NULL;
}
