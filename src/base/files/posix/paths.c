#define _XOPEN_SOURCE 700 // NOLINT: the system's own switch for these calls

#include "files/paths.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

_Static_assert(PATH_MAX <= PATH_BYTES, "realpath fills that much");

const char path_separators[] = "/";

bool path_resolve(const char *path, char whole[PATH_BYTES]) {
    struct stat status;
    if (!realpath(path, whole) || stat(whole, &status) != 0)
        return false;
    errno = ENOTSUP;
    return S_ISREG(status.st_mode) || S_ISDIR(status.st_mode);
}
