#include "match/pattern_set.h"

#include "bytes/checksum.h"
#include "errors/passing.h"

static char *copy_of(const void *bytes, size_t size, ergo_error *error) {
    char *copy = allocate(size + 1, error);
    return copy && size > 0 ? memcpy(copy, bytes, size) : copy;
}

ergo_code pattern_set_add_checksum(pattern_set *set, const char *name, uint32_t checksum,
                                   ergo_error *error) {
    pattern_source *grown = realloc(set->files, ((size_t)set->count + 1) * sizeof *grown);
    if (!grown)
        return fail(error, ERGO_NO_MEMORY, "out of memory");
    set->files = grown;
    pattern_source *added = &set->files[set->count++];
    *added = (pattern_source){copy_of(name, strlen(name), error), .checksum = checksum};
    return added->name ? ERGO_OK : ERGO_NO_MEMORY;
}

ergo_code pattern_set_add(pattern_set *set, const char *name, const void *bytes, size_t size,
                          ergo_error *error) {
    if (size > PATTERN_SET_BYTES - set->size)
        return fail_in_file(error, ERGO_FILE, name, 0,
                            "with this file, the game's patterns pass the limit of %d MiB in all",
                            PATTERN_SET_BYTES >> 20);
    TRY(pattern_set_add_checksum(set, name, checksum_of(bytes, size), error));
    pattern_source *added = &set->files[set->count - 1];
    added->bytes = copy_of(bytes, size, error);
    added->size = size;
    set->size += size;
    return added->bytes ? ERGO_OK : ERGO_NO_MEMORY;
}

void pattern_set_free(pattern_set *set) {
    for (int i = 0; i < set->count; i++) {
        free(set->files[i].name);
        free(set->files[i].bytes);
    }
    free(set->files);
    *set = (pattern_set){0};
}
