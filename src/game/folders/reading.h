// Reading a stranger's folder. A name is taken only if it would mean the same file on Linux and on
// Windows, so a game that works on one works on the other: each part of it must be spelt exactly as
// its folder lists it, have no twin that differs only in letter case, and be a name that Windows
// can store. Nothing outside the folder is read, whatever its links say.
//
// `folder` ends in a separator. An error's message is only its cause.
#pragma once

#include "files/file.h"

#include <stdint.h>

enum {
    FILE_NAME_BYTES = 256,  // of a path inside a game's folder, with its terminator
    FOLDER_ENTRIES = 10000, // in each folder on the way to a file
};

// Gives the size of a file that folder_read would accept.
ergo_code folder_measure(const char *folder, const char *name, size_t limit, uint64_t *size,
                         ergo_error *error);

ergo_code folder_read(const char *folder, const char *name, size_t limit, file_contents *contents,
                      ergo_error *error);
