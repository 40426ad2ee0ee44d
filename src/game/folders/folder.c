#include "folders/folder.h"

#include "bytes/checksum.h"
#include "errors/passing.h"
#include "files/paths.h"
#include "folders/classics.h"
#include "folders/names.h"
#include "folders/parts.h"
#include "folders/reading.h"

#include <stdio.h>

typedef struct {
    game_folder *folder;
    const folder_desc *desc;
    char name[GAME_NAME_BYTES];
    char whole[PATH_BYTES]; // the folder's path, through every link
} opening;

static ergo_code fetch_carried(opening *o, const char *name, ergo_error *error) {
    const kept_file *file = file_set_find(o->desc->carried, name);
    const embedded_file *frozen = classic_file(o->name, name);
    if (!file && !frozen)
        return fail(error, ERGO_FILE, "the replay does not hold it");
    return file_set_add(&o->folder->scripts, name, file ? file->bytes : frozen->bytes,
                        file ? file->size : frozen->size, error);
}

static ergo_code fetch(opening *o, const char *name, ergo_error *error) {
    if (o->desc->carried)
        return fetch_carried(o, name, error);
    if (o->desc->notice)
        o->desc->notice(o->desc->context, name);
    file_contents file;
    TRY(folder_read(o->folder->path, name, SCRIPT_BYTES, &file, error));
    ergo_code code = file_set_add(&o->folder->scripts, name, file.bytes, file.size, error);
    free(file.bytes);
    return code;
}

static ergo_code read_script(void *context, const char *name, const void **bytes, size_t *size,
                             ergo_error *error) {
    opening *o = context;
    if (!file_set_find(&o->folder->scripts, name))
        TRY(fetch(o, name, error));
    const kept_file *file = file_set_find(&o->folder->scripts, name);
    *bytes = file->bytes;
    *size = file->size;
    return ERGO_OK;
}

static ergo_code set_path(game_folder *f, const char *path, ergo_error *error) {
    bool is_first_file = strcmp(os_file_name(path), GAME_FILE) == 0 && !os_is_folder(path);
    int length = (int)(is_first_file ? file_folder_length(path) : strlen(path));
    const char *end = length == 0 ? "./" : is_first_file || !*os_file_name(path) ? "" : "/";
    if (snprintf(f->path, sizeof f->path, "%.*s%s", length, path, end) >= (int)sizeof f->path)
        return fail(error, ERGO_FILE, "the path of the game's folder is too long");
    return ERGO_OK;
}

// A game's name is its folder's, however the path was written.
static ergo_code locate(opening *o, ergo_error *error) {
    if (o->desc->path)
        TRY(set_path(o->folder, o->desc->path, error));
    if (o->desc->carried) {
        name_for_showing(o->desc->name, o->name, sizeof o->name);
        return ERGO_OK;
    }
    if (!o->desc->built_in && !path_resolve(o->folder->path, o->whole))
        return fail_in_file(error, ERGO_FILE, o->desc->path, 0, "cannot open: %s", strerror(errno));
    name_for_showing(os_file_name(o->desc->built_in ? o->desc->path : o->whole), o->name,
                     sizeof o->name);
    return ERGO_OK;
}

// Many games will have the name and the title that `new` gave them, so the place counts too. The
// scripts do not, or mending a comment would lose every score.
static void identify(const opening *o) {
    game_folder *f = o->folder;
    const char *title = f->plan->title;
    uint32_t mark = checksum_of(o->whole, strlen(o->whole)) + checksum_of(title, strlen(title));
    if (o->desc->built_in)
        name_for_files(o->name, f->id, sizeof f->id);
    else
        name_with_mark(o->name, mark, f->id, sizeof f->id);
}

static int load(opening *o, ergo_error *errors, int capacity) {
    game_folder *f = o->folder;
    if (locate(o, errors) != ERGO_OK)
        return 1;
    char shown[FOLDER_PATH_BYTES];
    snprintf(shown, sizeof shown, "%.*s", f->carried ? 0 : (int)strlen(f->path) - 1, f->path);
    int count = 0;
    f->plan = plan_load(&(plan_source){o->name, shown[0] ? shown : NULL, read_script, o}, errors,
                        capacity, &count);
    if (!f->plan)
        return count;
    identify(o);
    return f->carried ? 0 : parts_list_errors(f, o->desc, errors, capacity);
}

game_folder *folder_open(const folder_desc *desc, ergo_error *errors, int capacity, int *count) {
    game_folder *f = allocate(sizeof *f, errors);
    *count = 1;
    if (!f)
        return NULL;
    f->carried = desc->carried != NULL;
    *count = load(&(opening){f, .desc = desc}, errors, capacity);
    if (*count == 0)
        return f;
    folder_close(f);
    return NULL;
}

void folder_close(game_folder *f) {
    if (!f)
        return;
    plan_destroy(f->plan);
    file_set_free(&f->scripts);
    file_set_free(&f->media);
    free(f);
}

static bool holds(const game_folder *f, const file_set *files, const char *path) {
    for (int i = 0; i < files->count; i++) {
        char own[OS_PATH_BYTES];
        snprintf(own, sizeof own, "%s%s", f->path, files->items[i].name);
        if (os_same_file(own, path))
            return true;
    }
    return false;
}

ergo_code folder_spare(const game_folder *f, const char *path, ergo_error *error) {
    if (path && (holds(f, &f->scripts, path) || holds(f, &f->media, path)))
        return fail_in_file(error, ERGO_FILE, path, 0,
                            "will not replace a file of the game; give the output another name");
    return ERGO_OK;
}

static bool look_for_first_file(void *context, const char *name) {
    *(bool *)context = names_differ_only_in_case(name, GAME_FILE);
    return !*(bool *)context;
}

bool folder_is_game(const char *path) {
    bool found = false;
    if (!os_is_folder(path))
        return strcmp(os_file_name(path), GAME_FILE) == 0;
    return os_visit_names(path, look_for_first_file, &found) && found;
}

setup_names folder_names(const game_folder *f, const game_setup *setup) {
    const plan *p = f->plan;
    setup_names names = {0};
    memcpy(names.id, f->id, sizeof names.id);
    name_for_showing(p->name, names.name, sizeof names.name);
    name_for_showing(p->title, names.title, sizeof names.title);
    name_for_showing(p->modes[setup->mode].name, names.mode, sizeof names.mode);
    name_for_showing(p->ships[setup->ship].name, names.ship, sizeof names.ship);
    name_for_showing(p->difficulties[setup->difficulty], names.difficulty, sizeof names.difficulty);
    return names;
}
