#include "workbench/source.h"

#include "errors/fail.h"

#include <stdio.h>
#include <string.h>

// Editors empty or remove a file before they write it, which is no fault. A half-written document
// is never a good one, so only bad news has to wait.
enum {
    SETTLING_TICKS = 8
};

static bool is_there(os_stamp stamp) {
    return stamp.written_nanoseconds != 0 || stamp.changed_nanoseconds != 0;
}

static os_stamp stamp_of_import(const source *s, const source_import *import) {
    char path[OS_PATH_BYTES];
    int folder = (int)(os_file_name(s->path) - s->path);
    snprintf(path, sizeof path, "%.*s%s", folder, s->path, import->path);
    return os_file_stamp(path);
}

void source_add_import(void *context, const char *path) {
    source *s = context;
    if (s->import_count == SOURCE_IMPORTS)
        return;
    source_import *import = &s->imports[s->import_count++];
    snprintf(import->path, sizeof import->path, "%s", path);
    import->stamp = stamp_of_import(s, import);
}

static bool has_changed(const source *s) {
    os_stamp stamp = os_file_stamp(s->path);
    bool changed = memcmp(&stamp, &s->stamp, sizeof stamp) != 0;
    for (int i = 0; i < s->import_count && !changed; i++) {
        stamp = stamp_of_import(s, &s->imports[i]);
        changed = memcmp(&stamp, &s->imports[i].stamp, sizeof stamp) != 0;
    }
    return changed;
}

void source_forget_imports(source *s) {
    s->stamp = os_file_stamp(s->path);
    if (is_there(s->stamp))
        s->last_seen = s->stamp;
    s->settling_ticks = s->import_count = 0;
}

bool source_has_settled(source *s) {
    if (!has_changed(s))
        return s->settling_ticks > 0 && --s->settling_ticks == 0;
    s->stamp = os_file_stamp(s->path);
    for (int i = 0; i < s->import_count; i++)
        s->imports[i].stamp = stamp_of_import(s, &s->imports[i]);
    s->settling_ticks = SETTLING_TICKS;
    return false;
}

// Returns the id of a pattern or of an effect, or 0.
static uint64_t load(source *s, ergo_world *world) {
    source_forget_imports(s);
    uint64_t size = 0;
    bool is_file = os_file_size(s->path, &size); // a pipe cannot be read a second time
    if (is_file)
        ergo_pattern_list_imports(s->path, source_add_import, s);
    ergo_pattern pattern = {0};
    ergo_fx fx = {0};
    if ((s->has_effects ? ergo_fx_load(world, s->path, &fx)
                        : ergo_pattern_load(world, s->path, &pattern)) != ERGO_OK)
        return 0;
    s->fault_count = 0;
    s->warning_count =
        is_file && pattern.id ? ergo_pattern_list_warnings(s->path, s->faults, SOURCE_FAULTS) : 0;
    for (int i = 0; i < s->warning_count; i++)
        fail_print(stderr, &s->faults[i]);
    return s->has_effects ? fx.id : pattern.id;
}

static uint64_t read_file(source *s, ergo_world *world, const char *path, bool has_effects) {
    s->path = path;
    s->has_effects = has_effects;
    uint64_t id = load(s, world);
    if (id)
        return id;
    s->warning_count = 0;
    s->fault_count = (has_effects ? ergo_fx_list_errors : ergo_pattern_list_errors)(path, s->faults,
                                                                                    SOURCE_FAULTS);
    if (s->fault_count == 0)
        s->faults[s->fault_count++] = *ergo_world_error(world);
    for (int i = 0; i < s->fault_count; i++)
        fail_print(stderr, &s->faults[i]);
    return 0;
}

static source_news watch(source *s, ergo_world *world, uint64_t *id) {
    if (has_changed(s)) {
        *id = load(s, world);
        s->settling_ticks = *id ? 0 : SETTLING_TICKS;
        return *id ? SOURCE_GOOD : SOURCE_SAME;
    }
    if (s->settling_ticks == 0 || --s->settling_ticks > 0)
        return SOURCE_SAME;
    *id = read_file(s, world, s->path, s->has_effects);
    return *id ? SOURCE_GOOD : SOURCE_BAD;
}

ergo_pattern source_read(source *s, ergo_world *world, const char *path) {
    return (ergo_pattern){read_file(s, world, path, false)};
}

ergo_fx source_read_fx(source *s, ergo_world *world, const char *path) {
    return (ergo_fx){read_file(s, world, path, true)};
}

source_news source_watch(source *s, ergo_world *world, ergo_pattern *pattern) {
    return watch(s, world, &pattern->id);
}

source_news source_watch_fx(source *s, ergo_world *world, ergo_fx *fx) {
    return watch(s, world, &fx->id);
}

bool source_has_just_gone(const source *s) {
    return is_there(s->stamp) && !is_there(os_file_stamp(s->path));
}

bool source_is(const source *s, const char *path) {
    os_stamp stamp = os_file_stamp(path);
    return stamp.device == s->last_seen.device && stamp.node == s->last_seen.node;
}

void source_rename(source *s, const char *path) {
    os_stamp stamp = os_file_stamp(path);
    // The faults of a bad file carry its name, so it is read again.
    if (strcmp(path, s->path) != 0 && s->fault_count == 0 && stamp.size == s->last_seen.size &&
        stamp.written_nanoseconds == s->last_seen.written_nanoseconds) {
        s->stamp = stamp;
        s->settling_ticks = 0;
    }
    s->path = path;
}

const char *source_cause(const char *path, const ergo_error *fault) {
    size_t length = strlen(path);
    const char *end = NULL;
    if (strncmp(fault->message, path, length) == 0)
        end = strstr(fault->message + length, ": ");
    return end ? end + 2 : fault->message;
}
