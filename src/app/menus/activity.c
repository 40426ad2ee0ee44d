#include "menus/activity.h"

#include "errors/passing.h"
#include "menus/lobby.h"
#include "play/watch.h"
#include "selftest/screen/selftest.h"
#include "stress/screen/showcase.h"
#include "system/assets.h"
#include "workbench/viewer.h"

#include <stdio.h>

enum {
    STRESS_COUNT = 100000,
    SOFTWARE_STRESS_COUNT = 12500,
};

static const double viewer_rank = 0.5;

void activity_close(activity *a) {
    if (a->screen)
        a->screen->kind->destroy(a->screen);
    a->screen = NULL;
    replay_free(&a->replay);
    playlist_free(&a->files);
    a->replay = (replay){0};
    a->files = (playlist){0};
}

static ergo_code adopt(activity *a, activity_kind kind, screen *opened, const ergo_error *error) {
    a->kind = kind;
    a->screen = opened;
    return opened ? ERGO_OK : error->code;
}

ergo_code activity_lobby(activity *a, const menus *front, ergo_error *error) {
    activity_close(a);
    return adopt(a, ACTIVITY_LOBBY, lobby_open(front, a->app, error), error);
}

ergo_code activity_play(activity *a, const play_settings *desc, ergo_error *error) {
    activity_close(a);
    if (a->app->store)
        runs_check_room(a->app->store);
    play_settings wanted = *desc;
    wanted.archive.backlog = &a->backlog;
    return adopt(a, ACTIVITY_PLAY, play_open(&wanted, a->app, error), error);
}

ergo_code activity_watch(activity *a, const char *path, const game_folder *nearby,
                         ergo_error *error) {
    activity_close(a);
    snprintf(a->path, sizeof a->path, "%s", path);
    TRY(replay_load(&a->replay, a->path, error));
    watch_settings desc = {
        .playback.source = {.replay = &a->replay,
                            .name = os_file_name(a->path),
                            .nearby = nearby,
                            .data_folder = a->app->store ? a->app->store->data_folder : NULL}};
    return adopt(a, ACTIVITY_WATCH, watch_open(&desc, a->app, error), error);
}

ergo_code activity_stress(activity *a, ergo_error *error) {
    int count = ergo_world_info(a->screen->world).software ? SOFTWARE_STRESS_COUNT : STRESS_COUNT;
    activity_close(a);
    TRY(assets_find(a->path, error));
    showcase_settings desc = {.scene = {.bullets = count, .particles = count, .time_passes = true},
                              .stress.assets = a->path};
    return adopt(a, ACTIVITY_STRESS, showcase_open(&desc, a->app, error), error);
}

ergo_code activity_viewer(activity *a, ergo_error *error) {
    activity_close(a);
    TRY(assets_find(a->path, error));
    size_t length = strlen(a->path);
    snprintf(a->path + length, sizeof a->path - length, "/patterns/danmaku");
    TRY(playlist_read(&a->files, a->path, error));
    viewer_settings desc = {.files = a->files, .rank = viewer_rank, .layout = viewer_upright};
    return adopt(a, ACTIVITY_VIEWER, viewer_open(&desc, a->app, error), error);
}

ergo_code activity_selftest(activity *a, ergo_error *error) {
    activity_close(a);
    screen *opened = selftest_screen_open(&(selftest_settings){0}, a->app, error);
    return adopt(a, ACTIVITY_SELFTEST, opened, error);
}

static game_ending ending_of(const activity *a) {
    const game *g = &play_match(a->screen)->game;
    bool put_away = play_archive(a->screen)->put_away;
    game_ending ending = {
        .run = {g->setup, play_by_bot(a->screen), g->score.points, .outcome = g->outcome},
        .story = *play_journal(a->screen),
        .kept = put_away ? a->backlog.latest : (kept_run){0},
        .unsaved = put_away && a->app->store && !a->backlog.latest.saved,
    };
    memcpy(ending.reached, g->place, sizeof ending.reached);
    return ending;
}

// A victory's last points can come in after the page has opened, and so can a save.
static void show_ending(const activity *a, menus *over) {
    game_ending now = ending_of(a);
    const game_ending *shown = &over->ending;
    if (over->depth > 0 && now.run.score == shown->run.score && now.unsaved == shown->unsaved &&
        now.kept.place == shown->kept.place && strcmp(now.kept.path, shown->kept.path) == 0)
        return;
    over->ending = now;
    if (over->depth == 0)
        menus_open(over, PAGE_ENDING);
    else
        menus_reload(over);
}

void activity_sync_menus(const activity *a, menus *over) {
    static const page_id pauses[] = {[ACTIVITY_PLAY] = PAGE_PAUSE,
                                     [ACTIVITY_STRESS] = PAGE_STRESS_PAUSE,
                                     [ACTIVITY_VIEWER] = PAGE_VIEWER_PAUSE};
    if (a->kind == ACTIVITY_LOBBY || a->kind == ACTIVITY_WATCH || a->kind == ACTIVITY_SELFTEST)
        return;
    bool ended = a->kind == ACTIVITY_PLAY && play_is_over(a->screen);
    if (!ended && !a->screen->paused)
        menus_close_to(over, 0);
    else if (ended)
        show_ending(a, over);
    else if (over->depth == 0)
        menus_open(over, pauses[a->kind]);
}

void activity_retry_saves(activity *a) {
    if (!backlog_waits(&a->backlog))
        return;
    backlog_retry(&a->backlog);
    if (!backlog_waits(&a->backlog))
        app_tell(a->app, "Every game has now been saved.");
}
