// A file of a pattern or of effects that may be saved again at any moment, and what is wrong with
// it.
#pragma once

#include "system/os.h"

#include <ergo/ergo.h>

enum {
    SOURCE_FAULTS = 100,
    SOURCE_IMPORTS = 1024,
};

typedef struct {
    char path[256]; // from the pattern's folder
    os_stamp stamp;
} source_import;

typedef struct {
    const char *path;
    bool has_effects;
    os_stamp stamp;     // from just before it was last read
    os_stamp last_seen; // likewise, the last time that it was there
    int settling_ticks; // left until a bad save counts as finished
    source_import imports[SOURCE_IMPORTS];
    int import_count;
    ergo_error faults[SOURCE_FAULTS];
    int fault_count;
    int warning_count; // of a good file; they have been printed
} source;

typedef enum {
    SOURCE_SAME,
    SOURCE_GOOD,
    SOURCE_BAD,
} source_news;

// Loads the file, which `path` must name for as long as it is watched. A bad one gives no pattern,
// and its faults are kept and printed.
ergo_pattern source_read(source *s, ergo_world *world, const char *path);
ergo_fx source_read_fx(source *s, ergo_world *world, const char *path);

// Once a tick. Sets `pattern` for SOURCE_GOOD.
source_news source_watch(source *s, ergo_world *world, ergo_pattern *pattern);
source_news source_watch_fx(source *s, ergo_world *world, ergo_fx *fx);

// For files that the owner loads itself, such as a game's. It forgets the imports, tells of each
// before it reads it, fills in the faults, and loads again when the files have settled.
void source_forget_imports(source *s);
void source_add_import(void *context, const char *path);

// Once a tick. True a moment after the last of a run of saves.
bool source_has_settled(source *s);

// Whether it was there when it was last watched, and is not now.
bool source_has_just_gone(const source *s);

// Whether the file at `path` is the one that was last read, whatever it was called then.
bool source_is(const source *s, const char *path);

// Watches it under this name from now on. A new name alone is no save.
void source_rename(source *s, const char *path);

// A fault's message, without the file and the line that it starts with.
const char *source_cause(const char *path, const ergo_error *fault);
