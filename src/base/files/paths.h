// What each system has to say about a path. posix/ and win32/ define it.
#pragma once

#include <stdbool.h>

enum {
    PATH_BYTES = 4096
};

// The characters that end a folder's name. A whole path has only the first.
extern const char path_separators[];

// The whole path of a plain file or a folder, through every link. If there is none it returns false
// and sets errno.
bool path_resolve(const char *path, char whole[PATH_BYTES]);
