// What the rehearsal's files share. rehearsal.c runs it, and overlay.c draws and reports it.
#pragma once

#include "play/pilot.h"
#include "rehearsal/rehearsal.h"
#include "rehearsal/take.h"
#include "workbench/source.h"

typedef struct {
    screen base;
    rehearsal_settings settings;
    char first_file[OS_PATH_BYTES];
    source source;
    game_folder *folder; // the last good version
    ergo_world *blank;   // to show errors on, until there is one
    take take;
    pilot pilot;
    int slowness, waited_ticks, held_ticks;
    int reloads, news_ticks;
    bool interrupted; // the pause was not asked for
    bool halted;      // by a script's error
    bool hitboxes;
    ergo_view view; // of the last frame
} rehearsal;

ergo_code rehearsal_draw(screen *s, ergo_view view, ergo_error *error);
void rehearsal_report(screen *s, cJSON *json);
