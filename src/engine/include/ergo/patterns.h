// Patterns and the emitters that play them. A pattern is in .spell (docs/spell.md) or in BulletML
// (docs/patterns.md): its name's extension says which, or else how it starts.
#pragma once

#include "bullets.h"

ERGO_BEGIN

enum {
    ERGO_MAX_PATTERNS = 1024,
    ERGO_MAX_THREADS = 16, // top* actions in one pattern
    ERGO_MAX_PARAMETERS = 9,
    ERGO_MAX_PATTERN_BYTES = (4 << 20) + (32 << 10), // of a bundle
};

// A handle of zero names nothing. One whose object has ended, or is in another world, is refused.
typedef struct {
    uint64_t id;
} ergo_pattern;

typedef struct {
    uint64_t id;
} ergo_emitter;

// Reads and compiles a file with no world and no GL. `error` may be NULL.
ergo_code ergo_pattern_check(const char *path, ergo_error *error);

// The same, but lists up to `capacity` errors, by line, and returns how many. Malformed XML is one
// error, since nothing after it can be trusted.
int ergo_pattern_list_errors(const char *path, ergo_error *errors, int capacity);

// For a file without errors, lists what is probably a slip in the same way: a label that is used
// twice, and a parameter that no reference passes. Each cause starts with "warning: ".
int ergo_pattern_list_warnings(const char *path, ergo_error *warnings, int capacity);

// Whether it is a .spell file with no `main`, which is only for others to import.
bool ergo_pattern_is_library(const char *path);

// Copies a file, with all that it imports, into bytes that ergo_pattern_load_memory takes under the
// same name, in this and every later release. A file that imports nothing is its own bundle.
ergo_code ergo_pattern_bundle(const char *path, void *bytes, size_t capacity, size_t *size,
                              ergo_error *error);

ergo_code ergo_pattern_load(ergo_world *world, const char *path, ergo_pattern *pattern);

// `name` stands for the file in messages. It reads no file, so a pattern with imports must be a
// bundle.
ergo_code ergo_pattern_load_memory(ergo_world *world, const char *name, const void *bytes,
                                   size_t size, ergo_pattern *pattern);

// Stops its emitters and the scripts of its bullets, which fly on.
ergo_code ergo_pattern_unload(ergo_world *world, ergo_pattern pattern);

typedef struct {
    ergo_pattern pattern;
    ergo_vec2 position;
    double rank;              // $rank
    const double *parameters; // $1 onward in the top actions; missing ones read 1
    int parameter_count;
    ergo_style style;   // for all its bullets, in place of the pattern's own
    ergo_colour colour; // likewise
    int tag;            // for bullets that the pattern gives none
    ergo_side side;
    bool loop;            // starts again, from `position`, when the pattern ends
    int loop_pause_ticks; // idle ticks before it does
} ergo_emitter_desc;

// The emitter first runs in the next step. Without `loop`, it ends when its pattern does.
// `handle` may be NULL.
ergo_code ergo_emitter_start(ergo_world *world, const ergo_emitter_desc *desc,
                             ergo_emitter *handle);
ergo_code ergo_emitter_move(ergo_world *world, ergo_emitter handle, ergo_vec2 position);

// A paused emitter neither fires nor moves itself, and goes on from where it was.
ergo_code ergo_emitter_pause(ergo_world *world, ergo_emitter handle, bool paused);
ergo_code ergo_emitter_stop(ergo_world *world, ergo_emitter handle);
bool ergo_emitter_running(const ergo_world *world, ergo_emitter handle);

// Where it is now: a pattern can move its emitter.
ergo_code ergo_emitter_position(ergo_world *world, ergo_emitter handle, ergo_vec2 *position);

ERGO_END
