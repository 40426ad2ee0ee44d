#include "cli/playlist.h"

#include "cli/pattern_input.h"
#include "errors/passing.h"
#include "outputs/file_kind.h"
#include "system/os.h"

#include <ergo/fx.h>

#include <stdio.h>

static char *copy_of(playlist *list, const char *path) {
    size_t size = strlen(path) + 1;
    char *copy = malloc(size);
    list->incomplete |= !copy;
    return copy ? memcpy(copy, path, size) : NULL;
}

static void add(playlist *list, const char *path) {
    if (list->count == list->capacity) {
        int capacity = 2 * list->capacity + 16;
        char **paths = realloc(list->paths, (size_t)capacity * sizeof *paths);
        if (paths) {
            list->paths = paths;
            list->capacity = capacity;
        }
    }
    char *copy = list->count < list->capacity ? copy_of(list, path) : NULL;
    if (copy)
        list->paths[list->count++] = copy;
    else
        list->incomplete = true;
}

// A game's scripts are checked and viewed as a whole, so a game inside the folder is left out.
static bool is_in_game(const playlist *list, const char *path) {
    const char *slash = strchr(path + strlen(list->folder) + 1, '/');
    for (; slash; slash = strchr(slash + 1, '/')) {
        char first_file[OS_PATH_BYTES];
        snprintf(first_file, sizeof first_file, "%.*s/game.spell", (int)(slash - path), path);
        if (os_file_size(first_file, &(uint64_t){0}))
            return true;
    }
    return false;
}

// What might hide patterns is listed as one, so that whoever opens it reports why it cannot.
static void add_if_wanted(void *context, const char *path, int obstacle) {
    playlist *list = context;
    if (is_in_game(list, path))
        return;
    bool is_script = !obstacle && file_kind_by_name(path) == KIND_PATTERN;
    bool has_effects = is_script && ergo_fx_is_file(path);
    if (list->has_effects
            ? has_effects
            : obstacle || (is_script && !has_effects && !ergo_pattern_is_library(path)))
        add(list, path);
}

static int by_name(const void *first, const void *second) {
    return strcmp(*(char *const *)first, *(char *const *)second);
}

static ergo_code fill(playlist *list, const char *path, ergo_error *error) {
    if (os_is_folder(path))
        list->folder = copy_of(list, path);
    else
        add(list, path);
    if (list->folder && !os_visit_files(path, add_if_wanted, list))
        return fail_in_file(error, ERGO_FILE, path, 0, "cannot read: %s", strerror(errno));
    if (list->incomplete)
        return fail(error, ERGO_NO_MEMORY, "out of memory");
    if (list->count == 0)
        return fail_in_file(
            error, ERGO_FILE, path, 0,
            "the folder holds no .xml file, no .spell file with a main, and no game.spell");
    qsort(list->paths, (size_t)list->count, sizeof *list->paths, by_name);
    return ERGO_OK;
}

ergo_code playlist_read(playlist *list, const char *path, ergo_error *error) {
    *list = (playlist){0};
    return fill(list, path, error);
}

bool playlist_read_effects(playlist *list, const char *path) {
    uint64_t size = 0; // a pipe cannot be read a second time
    *list = (playlist){.has_effects = true};
    bool may_have = os_is_folder(path) || (os_file_size(path, &size) && ergo_fx_is_file(path));
    return may_have && fill(list, path, NULL) == ERGO_OK;
}

static bool is_good(const playlist *list, int index, ergo_error *error) {
    ergo_error ignored;
    if (list->has_effects)
        return ergo_fx_list_errors(list->paths[index], error ? error : &ignored, 1) == 0;
    return pattern_input_check(list->paths[index], error) == ERGO_OK;
}

void playlist_free(playlist *list) {
    for (int i = 0; i < list->count; i++)
        free(list->paths[i]);
    free(list->paths);
    free(list->folder);
}

ergo_code playlist_first_good(const playlist *list, int *index, ergo_error *error) {
    for (*index = 0; *index < list->count; ++*index)
        if (is_good(list, *index, *index == 0 ? error : NULL))
            return ERGO_OK;
    return error->code;
}
