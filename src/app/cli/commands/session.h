// What the commands that show something have in common: a window or none, the loop, and the
// screenshot and report at the end.
#pragma once

#include "cli/arguments.h"
#include "folders/folder.h"
#include "loop/screen.h"

enum {
    SESSION_OPTIONS = 6, // with the end of the table
    SESSION_INPUTS = 2,
};

typedef struct {
    bool headless;
    int ticks;
    frame_size size;
    const char *screenshot, *json;
    const char *record, *sheet;         // outputs that the command writes itself
    const char *inputs[SESSION_INPUTS]; // files, or folders of patterns
    const game_folder *game;            // whose files are inputs too
    bool ends_itself;                   // so a headless run needs no limit on its ticks
    option options[SESSION_OPTIONS];
} session;

// Called once a GL context is current. Returns NULL on failure.
typedef screen *screen_opener(const void *desc, app *shared, ergo_error *error);

// Sets the defaults, and returns the options that change them.
const option *session_options(session *s);

// Refuses outputs that would cost a file, or a long run. session_run starts with this.
ergo_code session_check_files(const session *s, ergo_error *error);

ergo_code session_run(const session *s, screen_opener *open, const void *desc, ergo_error *error);
