#include "play/playable.h"

#include "game/version.h"
#include "host/fail.h"
#include "play/pattern_files.h"

#include <stdio.h>

#define CANNOT_PLAY(error, source, ...)                                                            \
    fail_in_file(error, ERGO_FILE, (source)->name, 0, "cannot be played: " __VA_ARGS__)

static bool has_checksum(const char *path, uint32_t wanted) {
    uint32_t checksum = 0;
    return pattern_file_checksum(path, &checksum, NULL) == ERGO_OK && checksum == wanted;
}

typedef struct {
    const replay_pattern *wanted;
    char *path;
    bool found;
} search;

// A file of the right name is remembered even if it has changed, so that the message can say so.
static void consider(void *context, const char *path) {
    search *s = context;
    if (s->found || strcmp(os_file_name(path), os_file_name(s->wanted->name)) != 0)
        return;
    s->found = has_checksum(path, s->wanted->checksum);
    snprintf(s->path, OS_PATH_BYTES, "%s", path);
}

static ergo_code find_foreign_files(playable *p, const replay_source *source, ergo_error *error) {
    const replay *r = source->replay;
    int count = r->run.setup.foreign_count;
    p->paths = allocate((size_t)(count + 1) * sizeof *p->paths, error);
    if (!p->paths)
        return ERGO_NO_MEMORY;
    p->desc.foreign_files = (const char *const *)p->paths;
    for (int i = 0; i < count; i++) {
        p->paths[i] = allocate(OS_PATH_BYTES, error);
        if (!p->paths[i])
            return ERGO_NO_MEMORY;
        search s = {.wanted = &r->patterns[r->pattern_count - count + i], .path = p->paths[i]};
        snprintf(s.path, OS_PATH_BYTES, "%s", s.wanted->name);
        const char *folder = source->foreign_folder;
        if (folder && !(os_is_folder(folder) && os_visit_files(folder, consider, &s)))
            return fail_in_file(error, ERGO_FILE, folder, 0, "not a folder that can be read");
    }
    return ERGO_OK;
}

static ergo_code check_pattern(const playable *p, const replay_source *source, int index,
                               ergo_error *error) {
    const replay_pattern *wanted = &source->replay->patterns[index];
    pattern_file file;
    TRY(pattern_file_find(&p->desc, index, &file, error));
    bool foreign = file.slot >= FIRST_FOREIGN_PATTERN;
    if (!foreign && strcmp(file.name, wanted->name) != 0)
        return CANNOT_PLAY(error, source, "it needs the pattern %s, which the game no longer plays",
                           wanted->name);
    uint32_t checksum = 0;
    ergo_error why;
    if (pattern_file_checksum(file.path, &checksum, &why) != ERGO_OK)
        return CANNOT_PLAY(error, source, "it needs the pattern %s%s", why.message,
                           foreign ? " (if it has moved, give --patterns FOLDER)" : "");
    if (checksum != wanted->checksum)
        return CANNOT_PLAY(error, source, "the pattern %s has changed since it was recorded",
                           file.name);
    return ERGO_OK;
}

ergo_code playable_check(playable *p, const replay_source *source, ergo_error *error) {
    const replay *r = source->replay;
    const run_summary *run = &r->run;
    *p = (playable){.desc = {.setup = run->setup, .assets = source->assets}};
    if (run->rules != RULES_VERSION)
        return CANNOT_PLAY(error, source,
                           "it was recorded under other rules (version %d, by Ergosphere %s); "
                           "this game's are version %d",
                           run->rules, run->game_version, RULES_VERSION);
    if (game_setup_fault(&run->setup))
        return CANNOT_PLAY(error, source, "%s", game_setup_fault(&run->setup));
    if (r->pattern_count != pattern_file_count(&run->setup))
        return CANNOT_PLAY(error, source, "it was recorded with %d patterns, and the game has %d",
                           r->pattern_count, pattern_file_count(&run->setup));
    TRY(find_foreign_files(p, source, error));
    for (int i = 0; i < r->pattern_count; i++)
        TRY(check_pattern(p, source, i, error));
    return ERGO_OK;
}

void playable_free(playable *p) {
    for (int i = 0; p->paths && p->paths[i]; i++)
        free(p->paths[i]);
    free(p->paths);
    p->paths = NULL;
}
