#include "replays/playable.h"

#include "errors/passing.h"
#include "files/embedded.h"
#include "files/file.h"
#include "match/pattern_files.h"

#include <stdio.h>

#define CANNOT_PLAY(error, source, ...)                                                            \
    fail_in_file(error, ERGO_FILE, (source)->name, 0, "cannot be played: " __VA_ARGS__)

extern const embedded_file classic_files[];

// A stranger's replay can name any path, and reading a pipe or a device might never end.
static bool is_plain_file(const char *path) {
    uint64_t size = 0;
    if (!os_file_size(path, &size))
        return false;
    errno = ENODATA;
    return size > 0;
}

static bool has_checksum(const char *path, uint32_t wanted) {
    file_contents file;
    if (!is_plain_file(path) || file_read(path, PATTERN_SET_BYTES, &file, NULL) != ERGO_OK)
        return false;
    uint32_t checksum = checksum_of(file.bytes, file.size);
    free(file.bytes);
    return checksum == wanted;
}

// A player who had edited one of the game's patterns may have that file still.
static ergo_code supply_own(playable *p, const replay_source *source, const pattern_source *wanted,
                            ergo_error *error) {
    char path[OS_PATH_BYTES];
    snprintf(path, sizeof path, "assets/classic/%s", wanted->name);
    const embedded_file *classic = embedded_find(classic_files, path);
    if (!classic)
        return CANNOT_PLAY(error, source, "it needs the pattern %s", wanted->name);
    if (checksum_of(classic->bytes, classic->size) != wanted->checksum &&
        pattern_file_path(source->assets, wanted->name, path, NULL) == ERGO_OK &&
        has_checksum(path, wanted->checksum))
        return pattern_file_read(&p->supplied, wanted->name, path, error);
    return pattern_set_add(&p->supplied, wanted->name, classic->bytes, classic->size, error);
}

typedef struct {
    const pattern_source *wanted;
    char path[OS_PATH_BYTES];
    bool found;
} search;

// A file of the right name is remembered even if it has changed, since it may play the same.
static void consider(void *context, const char *path, int obstacle) {
    search *s = context;
    if (obstacle || s->found || strcmp(os_file_name(path), os_file_name(s->wanted->name)) != 0)
        return;
    s->found = has_checksum(path, s->wanted->checksum);
    snprintf(s->path, sizeof s->path, "%s", path);
}

static ergo_code supply_foreign(playable *p, const replay_source *source,
                                const pattern_source *wanted, ergo_error *error) {
    search s = {.wanted = wanted};
    snprintf(s.path, sizeof s.path, "%s", wanted->name);
    const char *folder = source->foreign_folder;
    if (folder && !(os_is_folder(folder) && os_visit_files(folder, consider, &s)))
        return fail_in_file(error, ERGO_FILE, folder, 0, "not a folder that can be read");
    if (!is_plain_file(s.path))
        return CANNOT_PLAY(error, source,
                           "it needs the pattern %s: %s (if it has moved, give --patterns FOLDER)",
                           s.path, strerror(errno));
    return pattern_file_read(&p->supplied, os_file_name(s.path), s.path, error);
}

static ergo_code check_pattern(playable *p, const replay_source *source, int index,
                               ergo_error *error) {
    const pattern_source *wanted = &source->replay->patterns.files[index];
    pattern_place place = pattern_file_place(p->folder->plan, index);
    bool own = place.slot < FIRST_FOREIGN_PATTERN;
    if (own && strcmp(place.name, wanted->name) != 0)
        return CANNOT_PLAY(error, source, "it lacks the pattern %s", place.name);
    if (wanted->bytes)
        return ERGO_OK;
    p->desc.patterns = &p->supplied;
    TRY((own ? supply_own : supply_foreign)(p, source, wanted, error));
    if (!p->changed && p->supplied.files[index].checksum != wanted->checksum)
        p->changed = p->supplied.files[index].name;
    return ERGO_OK;
}

ergo_code playable_check(playable *p, const replay_source *source, ergo_error *error) {
    const replay *r = source->replay;
    const game_setup *setup = &r->run.setup;
    *p = (playable){.desc = {.setup = *setup, .patterns = &r->patterns}};
    int count = 0;
    p->desc.folder = p->folder = folder_open(r->run.names.name, error, 1, &count);
    if (!p->folder)
        return error->code;
    if (game_setup_fault(p->folder->plan, setup))
        return CANNOT_PLAY(error, source, "%s", game_setup_fault(p->folder->plan, setup));
    if (r->patterns.count != pattern_file_count(p->folder->plan, setup))
        return CANNOT_PLAY(error, source, "it has %d patterns, and its game plays %d",
                           r->patterns.count, pattern_file_count(p->folder->plan, setup));
    for (int i = 0; i < r->patterns.count; i++)
        TRY(check_pattern(p, source, i, error));
    return ERGO_OK;
}

void playable_free(playable *p) {
    pattern_set_free(&p->supplied);
    folder_close(p->folder);
}
