#include "match/pattern_files.h"

#include "errors/passing.h"
#include "system/assets.h"

#include <ergo/patterns.h>

#include <stdio.h>

static int own_count(const rule_set *rules) {
    int count = 0;
    while (rules->pattern_file && count + 1 < FIRST_FOREIGN_PATTERN &&
           rules->pattern_file(count + 1))
        count++;
    return count;
}

int pattern_file_count(const plan *p, const game_setup *setup) {
    return own_count(p->rules) + setup->foreign_count;
}

pattern_place pattern_file_place(const plan *p, int index) {
    const rule_set *rules = p->rules;
    int foreign = index - own_count(rules);
    pattern_place place = {.slot = foreign >= 0 ? FIRST_FOREIGN_PATTERN + foreign : index + 1};
    if (foreign < 0)
        snprintf(place.name, sizeof place.name, "%s/%s", rules->name,
                 rules->pattern_file(place.slot));
    return place;
}

ergo_code pattern_file_path(const char *assets, const char *name, char path[OS_PATH_BYTES],
                            ergo_error *error) {
    char found[OS_PATH_BYTES] = "";
    if (!assets)
        TRY(assets_find(found, error));
    if (snprintf(path, OS_PATH_BYTES, "%s/patterns/%s", assets ? assets : found, name) >=
        OS_PATH_BYTES)
        return fail_in_file(error, ERGO_FILE, name, 0, "its path is too long");
    return ERGO_OK;
}

ergo_code pattern_file_read(pattern_set *set, const char *name, const char *path,
                            ergo_error *error) {
    size_t size = 0;
    char *bytes = malloc(ERGO_MAX_PATTERN_BYTES);
    ergo_code code = bytes ? ergo_pattern_bundle(path, bytes, ERGO_MAX_PATTERN_BYTES, &size, error)
                           : fail(error, ERGO_NO_MEMORY, "out of memory");
    if (code == ERGO_OK)
        code = pattern_set_add(set, name, bytes, size, error);
    free(bytes);
    return code;
}
