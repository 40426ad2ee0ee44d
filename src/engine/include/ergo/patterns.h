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
    ERGO_MAX_NAMED_PARAMETERS = 16,
    ERGO_PARAMETER_NAME_BYTES = 64,
    ERGO_MAX_SIGNALS = 32, // names in one pattern
    ERGO_MAX_CONVERSION_WARNINGS = 100,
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
// twice, a parameter that no reference passes, and an endless loop that never waits. Each cause
// starts with "warning: ".
int ergo_pattern_list_warnings(const char *path, ergo_error *warnings, int capacity);

// Whether it is a .spell file with no `main`, which is only for others to import. A misspelt `main`
// counts as one, so that opening the file reports it.
bool ergo_pattern_is_library(const char *path);

// Calls `visit` for each file that a change to would change the pattern, apart from its own: those
// that it imports, and one that it fails to. `import` is a path of under 256 bytes from its folder.
typedef void ergo_path_visitor(void *context, const char *import);
void ergo_pattern_list_imports(const char *path, ergo_path_visitor *visit, void *context);

// Copies a file, with all that it imports, into bytes that ergo_pattern_load_memory takes under the
// same name, in this and every later release. A file that imports nothing is its own bundle.
ergo_code ergo_pattern_bundle(const char *path, void *bytes, size_t capacity, size_t *size,
                              ergo_error *error);

typedef struct {
    char *text;           // UTF-8, terminated
    ergo_error *warnings; // by line: each place where the result may play differently
    int warning_count;
} ergo_conversion;

// Writes a BulletML file as .spell, with no world and no GL. After a failure `result` is empty.
ergo_code ergo_pattern_convert(const char *path, ergo_conversion *result, ergo_error *error);
void ergo_conversion_free(ergo_conversion *conversion);

typedef struct {
    double rank;
    ergo_vec2 field_size; // default 480 by 640
    int ticks;            // at most; default 3,600
} ergo_measure_desc;

typedef struct {
    int ticks;      // that were played: fewer than asked if it ended, or if it is very heavy
    bool has_ended; // its emitter and all its bullets' scripts
    int longest_run, longest_run_line; // steps of one script in one tick, and where they began
    int peak_bullets, peak_tick;
    bool has_more_bullets; // than the 250,000 at which measuring stops
    int overrun_line;      // where a script first used up its steps for a tick, or 0
} ergo_pattern_cost;

// Plays a file on the CPU, with no world and no GL, from the top of the field against a still
// target. A GPU runs one script slowly, so keep `longest_run` to a few hundred.
ergo_code ergo_pattern_measure(const char *path, const ergo_measure_desc *desc,
                               ergo_pattern_cost *cost, ergo_error *error);

// Lists, as warnings are listed, each loop that fires without waiting and yet cannot run all its
// turns at once. Each cause starts with "note: ", and says why.
int ergo_pattern_list_serial_loops(const char *path, ergo_error *notes, int capacity);

ergo_code ergo_pattern_load(ergo_world *world, const char *path, ergo_pattern *pattern);

// `name` stands for the file in messages. It reads no file, so a pattern with imports must be a
// bundle.
ergo_code ergo_pattern_load_memory(ergo_world *world, const char *name, const void *bytes,
                                   size_t size, ergo_pattern *pattern);

// Stops its emitters and the scripts of its bullets, which fly on.
ergo_code ergo_pattern_unload(ergo_world *world, ergo_pattern pattern);

typedef struct {
    char name[ERGO_PARAMETER_NAME_BYTES];
    double value;
    bool has_range; // for a slider; it limits nothing
    double low, high;
} ergo_parameter;

// A pattern's named parameters, in order, with their defaults at this rank.
ergo_code ergo_pattern_parameters(ergo_world *world, ergo_pattern pattern, double rank,
                                  ergo_parameter parameters[ERGO_MAX_NAMED_PARAMETERS], int *count);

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
    ergo_combat combat;   // of all its bullets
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

// Sets a named parameter. The emitter and its bullets see it from the next step, and so do the
// defaults that use it. Its bullets keep the last values after it has ended.
ergo_code ergo_emitter_set(ergo_world *world, ergo_emitter handle, const char *name, double value);
ergo_code ergo_emitter_get(ergo_world *world, ergo_emitter handle, const char *name, double *value);

// Raises a signal, which scripts see throughout the next step: those of one emitter and its
// bullets, or those of all loaded patterns. The first fails if the pattern has no such signal. The
// second does not, and also reaches bullets whose emitter has ended.
ergo_code ergo_emitter_signal(ergo_world *world, ergo_emitter handle, const char *name);
ergo_code ergo_signal(ergo_world *world, const char *name);

// Where it is now: a pattern can move its emitter.
ergo_code ergo_emitter_position(ergo_world *world, ergo_emitter handle, ergo_vec2 *position);

ERGO_END
