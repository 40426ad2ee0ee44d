#include "folders/file_set.h"

#include "bytes/checksum.h"
#include "errors/passing.h"

static char *copy_of(const void *bytes, size_t size, ergo_error *error) {
    char *copy = allocate(size + 1, error);
    return copy && size > 0 ? memcpy(copy, bytes, size) : copy;
}

ergo_code file_set_add_checksum(file_set *set, const char *name, uint32_t checksum,
                                ergo_error *error) {
    if (set->count == FILE_SET_FILES)
        return fail_in_file(error, ERGO_FILE, name, 0, "a game has at most %d scripts",
                            FILE_SET_FILES);
    kept_file *grown = realloc(set->items, ((size_t)set->count + 1) * sizeof *grown);
    if (!grown)
        return fail(error, ERGO_NO_MEMORY, "out of memory");
    set->items = grown;
    kept_file *added = &set->items[set->count++];
    *added = (kept_file){copy_of(name, strlen(name), error), .checksum = checksum};
    return added->name ? ERGO_OK : ERGO_NO_MEMORY;
}

ergo_code file_set_add(file_set *set, const char *name, const void *bytes, size_t size,
                       ergo_error *error) {
    if (size > FILE_SET_BYTES - set->size)
        return fail_in_file(error, ERGO_FILE, name, 0,
                            "with this file, the game's scripts pass the limit of %d MiB in all",
                            FILE_SET_BYTES >> 20);
    TRY(file_set_add_checksum(set, name, checksum_of(bytes, size), error));
    kept_file *added = &set->items[set->count - 1];
    added->bytes = copy_of(bytes, size, error);
    added->size = size;
    set->size += size;
    return added->bytes ? ERGO_OK : ERGO_NO_MEMORY;
}

const kept_file *file_set_find(const file_set *set, const char *name) {
    for (int i = 0; i < set->count; i++)
        if (strcmp(set->items[i].name, name) == 0)
            return &set->items[i];
    return NULL;
}

void file_set_free(file_set *set) {
    for (int i = 0; i < set->count; i++) {
        free(set->items[i].name);
        free(set->items[i].bytes);
    }
    free(set->items);
    *set = (file_set){0};
}
