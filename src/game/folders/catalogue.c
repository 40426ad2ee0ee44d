#include "folders/catalogue.h"

#include "basics/count.h"
#include "errors/passing.h"
#include "folders/classics.h"
#include "folders/names.h"
#include "system/assets.h"
#include "system/product.h"

#include <stdio.h>

static const char *const built_in[] = {"horizon", "arena", "danmaku"};

static ergo_code built_in_path(const char *assets, const char *name, char path[OS_PATH_BYTES],
                               ergo_error *error) {
    char found[OS_PATH_BYTES] = "";
    if (!assets)
        TRY(assets_find(found, error));
    if (snprintf(path, OS_PATH_BYTES, "%s/games/%s", assets ? assets : found, name) >=
        OS_PATH_BYTES)
        return fail_in_file(error, ERGO_FILE, name, 0, "its path is too long");
    return ERGO_OK;
}

static ergo_code add(game_catalogue *c, const char *path, game_shelf shelf, ergo_error *error) {
    catalogue_entry *entry = &c->entries[c->count];
    entry->path = allocate(strlen(path) + 1, error);
    if (!entry->path)
        return ERGO_NO_MEMORY;
    memcpy(entry->path, path, strlen(path));
    name_for_showing(os_file_name(path), entry->name, sizeof entry->name);
    entry->shelf = shelf;
    c->count++;
    return ERGO_OK;
}

typedef struct {
    game_catalogue *games;
    char folder[OS_PATH_BYTES];
} shelving;

static bool add_user(void *context, const char *name) {
    shelving *s = context;
    char path[OS_PATH_BYTES];
    if (name[0] != '.' && snprintf(path, sizeof path, "%s/%s", s->folder, name) < OS_PATH_BYTES &&
        os_is_folder(path))
        add(s->games, path, SHELF_USER, NULL);
    return s->games->count < CATALOGUE_GAMES;
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const catalogue_entry *)a)->name, ((const catalogue_entry *)b)->name);
}

// A folder with no game.spell is listed too, so that choosing it says what is wrong.
static void add_users(game_catalogue *c, const char *data_folder) {
    int first = c->count;
    shelving s = {.games = c};
    snprintf(s.folder, sizeof s.folder, "%s/games", data_folder);
    os_visit_names(s.folder, add_user, &s);
    qsort(c->entries + first, (size_t)(c->count - first), sizeof *c->entries, by_name);
}

ergo_code catalogue_open(game_catalogue *c, const char *assets, const char *data_folder,
                         ergo_error *error) {
    *c = (game_catalogue){.entries = allocate(CATALOGUE_GAMES * sizeof *c->entries, error)};
    if (!c->entries)
        return ERGO_NO_MEMORY;
    char path[OS_PATH_BYTES];
    c->packed = !assets && product_is_packed();
    if (c->packed) {
        TRY(built_in_path(NULL, product_running()->game, path, error));
        return add(c, path, SHELF_BUILT_IN, error);
    }
    for (int i = 0; i < LENGTH_OF(built_in); i++) {
        TRY(built_in_path(assets, built_in[i], path, error));
        TRY(add(c, path, SHELF_BUILT_IN, error));
    }
    for (int i = 0; i < CLASSICS; i++) {
        TRY(built_in_path(assets, classic_games[i].name, path, error));
        TRY(add(c, path, SHELF_CLASSIC, error));
    }
    if (data_folder && data_folder[0])
        add_users(c, data_folder);
    return ERGO_OK;
}

void catalogue_close(game_catalogue *c) {
    for (int i = 0; i < c->count; i++) {
        folder_close(c->entries[i].folder);
        free(c->entries[i].path);
    }
    free(c->entries);
    *c = (game_catalogue){0};
}

int catalogue_index(const game_catalogue *c, const char *name) {
    for (int i = 0; i < c->count; i++)
        if (strcmp(c->entries[i].name, name) == 0)
            return i;
    return -1;
}

const game_folder *catalogue_game(game_catalogue *c, int index, ergo_error *error) {
    catalogue_entry *entry = &c->entries[index];
    int count = 0;
    if (!entry->folder && entry->fault.code == ERGO_OK)
        entry->folder =
            folder_open(&(folder_desc){entry->path, .built_in = entry->shelf != SHELF_USER},
                        &entry->fault, 1, &count);
    if (!entry->folder && error)
        *error = entry->fault;
    return entry->folder;
}

const char *catalogue_title(const game_catalogue *c, int index) {
    const catalogue_entry *entry = &c->entries[index];
    return entry->folder ? entry->folder->plan->title : entry->name;
}

game_folder *catalogue_open_game(const char *assets, const char *name, ergo_error *error) {
    char path[OS_PATH_BYTES];
    int count = 0;
    if (built_in_path(assets, name, path, error) != ERGO_OK)
        return NULL;
    return folder_open(&(folder_desc){path, .built_in = true}, error, 1, &count);
}
