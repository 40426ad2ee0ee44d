// What the shell runs under its menus, with whatever that needs to outlast it. There is one at a
// time, so the title's worlds take no memory in a game.
#pragma once

#include "cli/playlist.h"
#include "menus/menus.h"
#include "play/play.h"

typedef enum {
    ACTIVITY_LOBBY,
    ACTIVITY_PLAY,
    ACTIVITY_WATCH,
    ACTIVITY_STRESS,
    ACTIVITY_VIEWER,
    ACTIVITY_SELFTEST,
} activity_kind;

typedef struct {
    app *app;
    backlog backlog; // of every game so far
    activity_kind kind;
    screen *screen; // NULL after a failure
    char path[OS_PATH_BYTES];
    replay replay;
    playlist files;
} activity;

// Each closes the last one first.
ergo_code activity_lobby(activity *a, const menus *front, ergo_error *error);
ergo_code activity_play(activity *a, const play_settings *desc, ergo_error *error);
ergo_code activity_watch(activity *a, const char *path, const game_folder *nearby,
                         ergo_error *error);
ergo_code activity_stress(activity *a, ergo_error *error);
ergo_code activity_viewer(activity *a, ergo_error *error);
ergo_code activity_selftest(activity *a, ergo_error *error);

void activity_close(activity *a);

// Opens and closes the menus over it to suit its state: its own keys can pause and restart it too.
void activity_sync_menus(const activity *a, menus *over);

// Tries again to save what could not be saved.
void activity_retry_saves(activity *a);
