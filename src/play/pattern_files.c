#include "play/pattern_files.h"

#include "../engine/base/file.h"
#include "host/assets.h"
#include "host/fail.h"
#include "store/replay.h"

#include <stdio.h>

enum {
    MAX_CHECKED_BYTES = 64 << 20 // more than the engine will load
};

static int own_count(const mode *rules) {
    int count = 0;
    while (rules->pattern_file && count + 1 < FIRST_FOREIGN_PATTERN &&
           rules->pattern_file(count + 1))
        count++;
    return count;
}

int pattern_file_count(const game_setup *setup) {
    return own_count(mode_of(setup->mode)) + setup->foreign_count;
}

ergo_code pattern_file_find(const match_desc *desc, int index, pattern_file *file,
                            ergo_error *error) {
    const mode *rules = mode_of(desc->setup.mode);
    int foreign = index - own_count(rules);
    if (foreign >= 0) {
        const char *path = desc->foreign_files[foreign];
        if (!os_absolute_path(path, file->name))
            return fail_in_file(error, ERGO_FILE, path, 0, "cannot open: %s", strerror(errno));
        file->slot = FIRST_FOREIGN_PATTERN + foreign;
        snprintf(file->path, sizeof file->path, "%s", file->name);
        return ERGO_OK;
    }
    char found[OS_PATH_BYTES] = "";
    if (!desc->assets)
        TRY(assets_find(found, error));
    file->slot = index + 1;
    const char *own = rules->pattern_file(file->slot);
    snprintf(file->name, sizeof file->name, "%s/%s", rules->name, own);
    snprintf(file->path, sizeof file->path, "%s/patterns/%s/%s",
             desc->assets ? desc->assets : found, rules->name, own);
    return ERGO_OK;
}

ergo_code pattern_file_checksum(const char *path, uint32_t *checksum, ergo_error *error) {
    // A stranger's replay can name any path, and reading a pipe or a device might never end.
    uint64_t size = 0;
    if (!os_file_size(path, &size))
        return fail_in_file(error, ERGO_FILE, path, 0, "cannot open: %s", strerror(errno));
    file_contents contents = {0};
    if (size > 0)
        TRY(file_read(path, MAX_CHECKED_BYTES, &contents, error));
    *checksum = replay_checksum(contents.bytes, contents.size);
    free(contents.bytes);
    return ERGO_OK;
}
