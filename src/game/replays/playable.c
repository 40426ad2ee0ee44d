#include "replays/playable.h"

#include "errors/passing.h"
#include "folders/catalogue.h"
#include "folders/classics.h"
#include "folders/reading.h"

#include <stdio.h>

#define CANNOT_PLAY(error, source, ...)                                                            \
    fail_in_file(error, ERGO_FILE, (source)->name, 0, "cannot be played: " __VA_ARGS__)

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
    if (!is_plain_file(path) || file_read(path, FILE_SET_BYTES, &file, NULL) != ERGO_OK)
        return false;
    uint32_t checksum = checksum_of(file.bytes, file.size);
    free(file.bytes);
    return checksum == wanted;
}

// A player who had edited one of the game's patterns may have that file still.
static ergo_code supply_own(playable *p, const replay_source *source, const char *at_hand,
                            const kept_file *wanted, ergo_error *error) {
    char name[OS_PATH_BYTES];
    snprintf(name, sizeof name, "patterns/%s", os_file_name(wanted->name));
    const embedded_file *classic = classic_file(source->replay->run.names.name, name);
    if (!classic)
        return CANNOT_PLAY(error, source, "it needs the pattern %s", wanted->name);
    file_contents edited = {0};
    bool use_edited = checksum_of(classic->bytes, classic->size) != wanted->checksum &&
                      at_hand[0] &&
                      folder_read(at_hand, name, SCRIPT_BYTES, &edited, NULL) == ERGO_OK &&
                      checksum_of(edited.bytes, edited.size) == wanted->checksum;
    ergo_code code = file_set_add(&p->supplied, name, use_edited ? edited.bytes : classic->bytes,
                                  use_edited ? edited.size : classic->size, error);
    free(edited.bytes);
    return code;
}

typedef struct {
    const kept_file *wanted;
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

static ergo_code supply_foreign(playable *p, const replay_source *source, const kept_file *wanted,
                                ergo_error *error) {
    search s = {.wanted = wanted};
    snprintf(s.path, sizeof s.path, "%s", wanted->name);
    const char *folder = source->foreign_folder;
    if (folder && !(os_is_folder(folder) && os_visit_files(folder, consider, &s)))
        return fail_in_file(error, ERGO_FILE, folder, 0, "not a folder that can be read");
    if (!is_plain_file(s.path))
        return CANNOT_PLAY(error, source,
                           "it needs the pattern %s: %s (if it has moved, give --patterns FOLDER)",
                           s.path, strerror(errno));
    return match_read_foreign(&p->supplied, s.path, error);
}

static ergo_code supply(playable *p, const replay_source *source, const char *at_hand,
                        ergo_error *error) {
    const file_set *wanted = &source->replay->files;
    p->desc.carried = &p->supplied;
    for (int i = 0; i < wanted->count; i++) {
        if (i < wanted->count - p->desc.setup.foreign_count)
            TRY(supply_own(p, source, at_hand, &wanted->items[i], error));
        else
            TRY(supply_foreign(p, source, &wanted->items[i], error));
        if (!p->changed && p->supplied.items[i].checksum != wanted->items[i].checksum)
            p->changed = p->supplied.items[i].name;
    }
    return ERGO_OK;
}

// Empty if the game is not at hand.
static void find_game(const replay_source *source, char path[OS_PATH_BYTES]) {
    game_catalogue games = {0};
    const char *name = source->replay->run.names.name;
    bool is_nearby = source->nearby && strcmp(source->nearby->plan->name, name) == 0;
    snprintf(path, OS_PATH_BYTES, "%s",
             source->game_path ? source->game_path
             : is_nearby       ? source->nearby->path
                               : "");
    if (!path[0])
        catalogue_open(&games, source->assets, source->data_folder, NULL);
    for (int i = 0; i < games.count && !path[0]; i++)
        if (strcmp(games.entries[i].name, name) == 0)
            snprintf(path, OS_PATH_BYTES, "%s/", games.entries[i].path);
    catalogue_close(&games);
}

ergo_code playable_check(playable *p, const replay_source *source, ergo_error *error) {
    const replay *r = source->replay;
    *p = (playable){.desc = {.setup = r->run.setup, .carried = &r->files}};
    char at_hand[OS_PATH_BYTES];
    find_game(source, at_hand);
    if (r->files.count > 0 && !r->files.items[0].bytes)
        TRY(supply(p, source, at_hand, error));
    file_set scripts = *p->desc.carried;
    scripts.count -= r->run.setup.foreign_count;
    folder_desc desc = {at_hand[0] ? at_hand : NULL, .carried = &scripts,
                        .name = r->run.names.name};
    ergo_error why;
    int count = 0;
    p->desc.folder = p->folder = folder_open(&desc, &why, 1, &count);
    const char *fault = p->folder ? game_setup_fault(p->folder->plan, &r->run.setup) : why.message;
    return fault ? CANNOT_PLAY(error, source, "%s", fault) : ERGO_OK;
}

void playable_free(playable *p) {
    file_set_free(&p->supplied);
    folder_close(p->folder);
}
