// The patterns that a match plays: its game's own, and then a boss rush's.
#include "match/private.h"

#include "errors/passing.h"
#include "folders/classics.h"

ergo_code match_read_foreign(file_set *set, const char *path, ergo_error *error) {
    size_t size = 0;
    char *bytes = malloc(ERGO_MAX_PATTERN_BYTES);
    ergo_code code = bytes ? ergo_pattern_bundle(path, bytes, ERGO_MAX_PATTERN_BYTES, &size, error)
                           : fail(error, ERGO_NO_MEMORY, "out of memory");
    if (code == ERGO_OK)
        code = file_set_add(set, os_file_name(path), bytes, size, error);
    free(bytes);
    return code;
}

static bool is_frozen(const game_folder *folder, const kept_file *file) {
    const embedded_file *frozen = classic_file(folder->plan->name, file->name);
    return frozen && frozen->size == file->size &&
           memcmp(frozen->bytes, file->bytes, file->size) == 0;
}

static ergo_code keep(match *m, const kept_file *file, ergo_error *error) {
    return file_set_add(&m->files, file->name, file->bytes, file->size, error);
}

// A file is read once, so that a replay holds the very bytes that were played.
static ergo_code load_foreign(match *m, int index, ergo_error *error) {
    const file_set *carried = m->desc.carried;
    const char *path = carried ? NULL : m->desc.foreign_files[index];
    if (carried)
        TRY(keep(m, &carried->items[carried->count - m->desc.setup.foreign_count + index], error));
    else
        TRY(match_read_foreign(&m->files, path, error));
    const kept_file *file = &m->files.items[m->files.count - 1];
    ergo_code code =
        ergo_pattern_load_memory(m->world, path ? path : file->name, file->bytes, file->size,
                                 &m->patterns[FIRST_FOREIGN_PATTERN + index]);
    return from_world(m->world, code, error);
}

ergo_code match_load_patterns(match *m, ergo_error *error) {
    const game_folder *folder = m->desc.folder;
    TRY(from_world(m->world, ergo_book_load_patterns(m->world, folder->plan->book, m->patterns + 1),
                   error));
    for (int i = 0; i < folder->scripts.count; i++)
        if (!is_frozen(folder, &folder->scripts.items[i]))
            TRY(keep(m, &folder->scripts.items[i], error));
    for (int i = 0; i < m->desc.setup.foreign_count; i++)
        TRY(load_foreign(m, i, error));
    return ERGO_OK;
}
