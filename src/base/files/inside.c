// Files that a stranger's file names, which must not lead out of its folder.
#include "files/file.h"

#include "errors/fail.h"
#include "files/paths.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

size_t file_folder_length(const char *path) {
    size_t length = strlen(path);
    while (length > 0 && !strchr(path_separators, path[length - 1]))
        length--;
    return length;
}

ergo_code file_find_inside(const char *folder, const char *name, char *whole, ergo_error *error) {
    char path[PATH_BYTES], whole_folder[PATH_BYTES];
    if (snprintf(path, sizeof path, "%s%s", folder, name) >= PATH_BYTES)
        return fail(error, ERGO_FILE, "the path is too long");
    if (!path_resolve(*folder ? folder : ".", whole_folder) || !path_resolve(path, whole))
        return fail(error, ERGO_FILE, "%s",
                    errno == ENOTSUP ? "it is not a plain file" : strerror(errno));
    size_t length = strlen(whole_folder);
    length -= whole_folder[length - 1] == path_separators[0];
    if (strncmp(whole, whole_folder, length) != 0 || whole[length] != path_separators[0])
        return fail(error, ERGO_FILE, "a link leads out of the folder");
    return ERGO_OK;
}

ergo_code file_read_inside(const char *folder, const char *name, size_t limit,
                           file_contents *contents, ergo_error *error) {
    char whole[PATH_BYTES];
    *contents = (file_contents){0};
    TRY(file_find_inside(folder, name, whole, error));
    ergo_error located;
    ergo_code code = file_read(whole, limit, contents, &located);
    size_t prefix = strlen(whole) + strlen(": ");
    if (code == ERGO_OK)
        return code;
    return fail(error, code, "%s",
                located.message + (prefix < strlen(located.message) ? prefix : 0));
}
