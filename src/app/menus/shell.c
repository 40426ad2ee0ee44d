#include "menus/shell.h"

#include "basics/floats.h"
#include "errors/passing.h"
#include "menus/activity.h"
#include "menus/results.h"
#include "reports/json.h"
#include "system/product.h"

#include <stdio.h>

enum {
    RETRY_TICKS = 2 * ERGO_TICKS_PER_SECOND,
};

static const float fading_a_tick = 0.06f;
static const float dark = 0.02f, behind_panel = 0.35f;

typedef struct {
    screen base;
    shell_settings settings;
    activity activity;
    menus front; // over the lobby; it keeps its place while something else runs
    menus over;  // over anything else
    bool from_title;
    uint64_t spent; // actions that a menu used, whose keys are still down
    float light;    // of the world behind the menus
    int clock_ticks;
} shell;

menus *shell_menus(screen *s) {
    shell *h = (shell *)s;
    return h->activity.kind == ACTIVITY_LOBBY ? &h->front : &h->over;
}

static ergo_code draw_menus(screen *s, const ergo_view *view) {
    const menus *m = shell_menus(s);
    float ticks = (float)((const shell *)s)->clock_ticks - view->lag;
    return m->depth > 0 ? menu_draw(&m->menu, s->world, ticks) : ERGO_OK;
}

// Making a world takes a while. Loading for a tick has the loop forget that time.
static void welcome_activity(shell *h) {
    screen *fresh = h->activity.screen;
    fresh->host = &h->base;
    fresh->draw_over = draw_menus;
    h->base.world = fresh->world;
    h->base.loading = true;
    h->light = dark;
    menus_close_to(&h->over, 0);
    if (h->activity.kind != ACTIVITY_PLAY)
        return;
    h->over.game = play_match(fresh)->desc.folder;
    h->over.setup = play_match(fresh)->game.setup;
}

static ergo_code open_title(menus *front, ergo_error *error) {
    bool alone = menus_have_one_game(front);
    const game_folder *only = alone ? catalogue_game(&front->app->games, 0, error) : NULL;
    if (alone && !only)
        return error->code;
    if (alone)
        menus_choose_game(front, only);
    menus_open(front, alone ? PAGE_GAME : PAGE_TITLE);
    return ERGO_OK;
}

// Back to the page that the player left, or after a replay to the list that it came from.
static ergo_code show_title(shell *h, ergo_error *error) {
    menus *front = &h->front;
    TRY(activity_lobby(&h->activity, front, error));
    welcome_activity(h);
    h->from_title = true;
    if (settings_changed(&h->base.app->settings)) // by a lesson
        app_save_settings(h->base.app);
    if (front->depth == 0)
        TRY(open_title(front, error));
    menus_close_to(front, front->depth - (menus_page(front) == PAGE_REPLAY));
    if (menus_page(front) == PAGE_GAME || menus_page(front) == PAGE_PRACTICE)
        menus_reload(front);
    return ERGO_OK;
}

static ergo_code play(shell *h, play_settings wanted, ergo_error *error) {
    wanted.teaches = !h->settings.no_lesson;
    return activity_play(&h->activity, &wanted, error);
}

static ergo_code open_requested(shell *h, const menus *m, ergo_error *error) {
    activity *a = &h->activity;
    play_settings chosen = {.match = {.folder = m->game, .setup = m->setup}, .fresh_seeds = true};
    switch (m->request) {
    case REQUEST_PLAY: return play(h, chosen, error);
    case REQUEST_WATCH: return activity_watch(a, m->replay_path, m->game, error);
    case REQUEST_SELFTEST: return activity_selftest(a, error);
    case REQUEST_STRESS: return activity_stress(a, error);
    default: return activity_viewer(a, error);
    }
}

// What cannot be started, or a game whose script fails, costs only a message.
static ergo_code give_up(shell *h, ergo_error *error) {
    app_warn(h->base.app, error->message);
    return show_title(h, error);
}

static ergo_code start(shell *h, const menus *m, ergo_error *error) {
    h->from_title = true;
    if (open_requested(h, m, error) != ERGO_OK)
        return give_up(h, error);
    welcome_activity(h);
    return ERGO_OK;
}

// If the game cannot be saved, the program stays to say so.
static ergo_code quit(shell *h, ergo_error *error) {
    if (h->activity.kind == ACTIVITY_PLAY) {
        archive_put_away(play_archive(h->activity.screen));
        backlog_retry(&h->activity.backlog);
        if (h->activity.backlog.waiting) {
            app_warn(h->base.app, h->activity.backlog.fault.message);
            return show_title(h, error);
        }
    }
    h->base.finished = true;
    return ERGO_OK;
}

static input without(input in, uint64_t actions) {
    in.held &= ~actions;
    in.pressed &= ~actions;
    return in;
}

// A pause or an ending lets the shortcuts through, unless their key also works the menu, and a
// deeper page lets nothing. The key that closes a menu must not also fire or bomb.
static input input_for_activity(shell *h, const input *in, int menu_depth) {
    uint64_t playing = input_bit(ACTION_FIRE) | input_bit(ACTION_BOMB) | input_bit(ACTION_CLICK);
    h->spent = menu_depth > 0 ? in->pressed & playing : h->spent & in->held & ~in->pressed;
    if (menu_depth == 0)
        return without(*in, h->spent);
    bool shortcuts = menu_depth == 1 && !input_pressed(in, ACTION_CLICK);
    for (action what = ACTION_MENU_LEFT; what <= ACTION_MENU_BACK; what++)
        shortcuts &= !input_pressed(in, what);
    input rest = {.pressed = shortcuts ? in->pressed : 0,
                  .pointer = in->pointer,
                  .interrupted = in->interrupted,
                  .dropped = in->dropped};
    return without(rest, playing | input_bit(ACTION_PAUSE));
}

static ergo_code tick_activity(shell *h, const input *in, ergo_error *error) {
    screen *s = &h->base, *running = h->activity.screen;
    int ticks = running->ticks;
    running->frame_seconds = s->frame_seconds;
    ergo_code code = running->kind->tick(running, in, error);
    s->world = running->world;
    s->frame_seconds = running->frame_seconds;
    s->loading = running->loading;
    s->ticks += running->ticks > ticks;
    return code;
}

static ergo_code advance(shell *h, const input *in, ergo_error *error) {
    menus *m = shell_menus(&h->base);
    screen *running = h->activity.screen;
    input passed = input_for_activity(h, in, m->depth);
    switch (m->depth > 0 ? menus_tick(m, in) : REQUEST_NONE) {
    case REQUEST_NONE: break;
    case REQUEST_RESUME: running->paused = false; break;
    case REQUEST_PRESS: passed.pressed = input_bit(m->pressed); break;
    case REQUEST_TITLE: return show_title(h, error);
    case REQUEST_QUIT: return quit(h, error);
    default: return start(h, m, error);
    }
    ergo_code code = tick_activity(h, &passed, error);
    if (code == ERGO_BAD_PATTERN && h->from_title)
        return give_up(h, error);
    TRY(code);
    activity_sync_menus(&h->activity, &h->over);
    if (!running->finished)
        return ERGO_OK;
    return h->from_title ? show_title(h, error) : quit(h, error);
}

static void keep_time(shell *h) {
    const menus *m = shell_menus(&h->base);
    bool panel = m->depth > 0 && !m->menu.content.cards && vec_is_zero(m->menu.content.lean);
    h->light += glm_clamp((panel ? behind_panel : 1) - h->light, -fading_a_tick, fading_a_tick);
    // Floats count whole ticks only so far.
    h->clock_ticks = (h->clock_ticks + 1) % (1 << 20);
}

static void describe(shell *h) {
    screen *s = &h->base;
    const menus *m = shell_menus(s);
    s->paused = h->activity.screen->paused;
    s->hides_pointer = h->activity.screen->hides_pointer;
    bool own = m == &h->front || m->depth > 1;
    if (own)
        snprintf(s->title, sizeof s->title, "%s: %s", product_running()->title,
                 m == &h->front && m->depth == 1 ? "Title" : m->menu.content.heading);
    else if (h->activity.screen->title[0])
        memcpy(s->title, h->activity.screen->title, sizeof s->title);
}

static ergo_code tick(screen *s, const input *in, ergo_error *error) {
    shell *h = (shell *)s;
    if (h->activity.screen->loading) {
        TRY(tick_activity(h, in, error));
    } else if (s->loading) {
        s->loading = false;
    } else {
        keep_time(h);
        // Only under a menu, since a save can hold up a frame.
        if (h->clock_ticks % RETRY_TICKS == 0 && shell_menus(s)->depth > 0)
            activity_retry_saves(&h->activity);
        TRY(advance(h, in, error));
    }
    describe(h);
    return ERGO_OK;
}

static ergo_code draw(screen *s, ergo_view view, ergo_error *error) {
    shell *h = (shell *)s;
    h->front.menu.frame = h->over.menu.frame = (vec){(float)view.width, (float)view.height};
    view.exposure = h->light;
    if (menus_page(&h->over) == PAGE_ENDING)
        view.pan = results_pan(&h->over.menu, play_match(h->activity.screen), &view);
    return h->activity.screen->kind->draw(h->activity.screen, view, error);
}

static void report(screen *s, cJSON *json) {
    screen *running = ((shell *)s)->activity.screen;
    running->kind->report(running, json);
    const menus *m = shell_menus(s);
    if (m->depth == 0)
        return;
    cJSON *page = cJSON_AddObjectToObject(json, "menu");
    json_add_text(page, "heading", m->menu.content.heading);
    cJSON *rows = cJSON_AddObjectToObject(page, "rows");
    for (int i = 0; i < m->menu.content.row_count; i++)
        cJSON_AddItemToObject(rows, m->menu.content.rows[i].label,
                              json_point(menu_row_position(&m->menu, i)));
}

// Xlib calls exit when the display is lost, from inside whichever call noticed.
static shell *open_shell;

static void salvage(void) {
    if (!open_shell)
        return;
    activity *a = &open_shell->activity;
    ergo_error error;
    if (a->screen && a->kind == ACTIVITY_PLAY)
        archive_salvage(play_archive(a->screen));
    if (backlog_close(&a->backlog, &error) != ERGO_OK)
        fprintf(stderr, "%s\n", error.message);
}

static void salvage_at_exit(shell *h) {
    static bool arranged;
    arranged = arranged || atexit(salvage) == 0;
    open_shell = h;
}

static void destroy(screen *s) {
    shell *h = (shell *)s;
    activity_close(&h->activity);
    salvage_at_exit(NULL);
    backlog_close(&h->activity.backlog, h->settings.unsaved);
    if (settings_changed(&s->app->settings))
        app_save_settings(s->app);
    menus_free(&h->front);
    menus_free(&h->over);
    catalogue_close(&s->app->games);
    free(h);
}

static ergo_code begin(shell *h, ergo_error *error) {
    app *shared = h->base.app;
    store own; // a run that keeps nothing still lists the player's games
    store_open(&own);
    TRY(catalogue_open(&shared->games, NULL, (shared->store ? shared->store : &own)->data_folder,
                       error));
    menus_start(&h->front, shared);
    menus_start(&h->over, shared);
    if (!h->settings.play) {
        if (h->base.app->store)
            runs_check_room(h->base.app->store);
        return show_title(h, error);
    }
    TRY(play(h, *h->settings.play, error));
    welcome_activity(h);
    h->light = 1;
    return ERGO_OK;
}

screen *shell_open(const void *desc, app *shared, ergo_error *error) {
    static const screen_kind kind = {tick, draw, report, destroy};
    shell *h = allocate(sizeof *h, error);
    if (!h)
        return NULL;
    h->base = (screen){.kind = &kind, .app = shared};
    h->settings = *(const shell_settings *)desc;
    h->activity.app = shared;
    h->activity.backlog.store = shared->store;
    salvage_at_exit(h);
    if (begin(h, error) == ERGO_OK)
        return &h->base;
    destroy(&h->base);
    return NULL;
}
