// Paths are fetched as UTF-16 and converted here: the narrow calls that fill a buffer can count
// letters for bytes, and cut a name short.
#pragma once

#include "system/system.h"

#include <windows.h>

// `letters` is the result of the call that filled `wide`: 0 if it failed, or the room that it
// needs.
static inline bool narrowed(const WCHAR wide[OS_PATH_BYTES], DWORD letters, char *path,
                            size_t size) {
    if (letters == 0)
        return refuse(ENOENT);
    return (letters < OS_PATH_BYTES &&
            WideCharToMultiByte(CP_ACP, 0, wide, -1, path, (int)size, NULL, NULL)) ||
           refuse(ENAMETOOLONG);
}
