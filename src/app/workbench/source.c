#include "workbench/source.h"

#include <stdio.h>
#include <string.h>

// Editors empty or remove a file before they write it, which is no fault. A half-written document
// is never a good one, so only bad news has to wait.
enum {
    SETTLING_TICKS = 8
};

static ergo_pattern load(source *s, ergo_world *world) {
    ergo_pattern pattern = {0};
    s->stamp = os_file_stamp(s->path);
    s->settling_ticks = 0;
    if (ergo_pattern_load(world, s->path, &pattern) != ERGO_OK)
        return (ergo_pattern){0};
    s->fault_count = 0;
    return pattern;
}

ergo_pattern source_read(source *s, ergo_world *world, const char *path) {
    s->path = path;
    ergo_pattern pattern = load(s, world);
    if (pattern.id)
        return pattern;
    s->fault_count = ergo_pattern_list_errors(path, s->faults, SOURCE_FAULTS);
    if (s->fault_count == 0)
        s->faults[s->fault_count++] = *ergo_world_error(world);
    for (int i = 0; i < s->fault_count; i++)
        fprintf(stderr, "%s\n", s->faults[i].message);
    return pattern;
}

source_news source_watch(source *s, ergo_world *world, ergo_pattern *pattern) {
    os_stamp stamp = os_file_stamp(s->path);
    if (memcmp(&stamp, &s->stamp, sizeof stamp) != 0) {
        *pattern = load(s, world);
        s->settling_ticks = pattern->id ? 0 : SETTLING_TICKS;
        return pattern->id ? SOURCE_GOOD : SOURCE_SAME;
    }
    if (s->settling_ticks == 0 || --s->settling_ticks > 0)
        return SOURCE_SAME;
    *pattern = source_read(s, world, s->path);
    return pattern->id ? SOURCE_GOOD : SOURCE_BAD;
}

const char *source_cause(const char *path, const ergo_error *fault) {
    size_t length = strlen(path);
    const char *end = NULL;
    if (strncmp(fault->message, path, length) == 0)
        end = strstr(fault->message + length, ": ");
    return end ? end + 2 : fault->message;
}
