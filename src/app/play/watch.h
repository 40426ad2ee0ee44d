// The screen on which a replay is watched.
#pragma once

#include "loop/screen.h"
#include "replays/playback.h"

typedef struct {
    int ticks;        // that have been played
    ergo_error fault; // as in playback
} watch_result;

typedef struct {
    playback_desc playback; // its loader is filled in
    bool ends_itself;       // at the replay's end; otherwise it waits there
    watch_result *result;   // may be NULL
} watch_settings;

// A screen_opener. `desc` is a watch_settings.
screen *watch_open(const void *desc, app *shared, ergo_error *error);

playback *watch_playback(screen *s);

// What the file says of the run.
cJSON *watch_describe(const run_summary *run);
