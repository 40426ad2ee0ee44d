#include "files/file.h"

#include "errors/fail.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_BUFFER_BYTES = 1 << 16
};

// Reads in growing pieces because a pipe has no size to ask for.
static ergo_code read_all(FILE *file, const char *path, size_t limit, file_contents *contents,
                          ergo_error *error) {
    for (size_t room = FIRST_BUFFER_BYTES;; room *= 2) {
        if (room > limit)
            room = limit + 1;
        char *grown = realloc(contents->bytes, room);
        if (!grown)
            return fail_in_file(error, ERGO_NO_MEMORY, path, 0, "out of memory");
        contents->bytes = grown;
        contents->size += fread(grown + contents->size, 1, room - contents->size, file);
        if (ferror(file))
            return fail_in_file(error, ERGO_FILE, path, 0, "cannot read: %s", strerror(errno));
        if (contents->size > limit)
            return fail_in_file(error, ERGO_FILE, path, 0, "larger than the limit of %zu MiB",
                                limit >> 20);
        if (contents->size < room)
            return ERGO_OK;
    }
}

ergo_code file_read(const char *path, size_t limit, file_contents *contents, ergo_error *error) {
    *contents = (file_contents){0};
    if (!path)
        return fail(error, ERGO_BAD_ARGUMENT, "path is NULL");
    FILE *file = fopen(path, "rb");
    if (!file)
        return fail_in_file(error, ERGO_FILE, path, 0, "cannot open: %s", strerror(errno));
    ergo_code code = read_all(file, path, limit, contents, error);
    fclose(file);
    if (code != ERGO_OK) {
        free(contents->bytes);
        *contents = (file_contents){0};
    }
    return code;
}
