// The fonts that are installed: fontconfig finds them on Linux, if it is there, and GDI on Windows.
#pragma once

#include "system/os.h"

typedef struct {
    char path[OS_PATH_BYTES]; // of its file; or only a name, where the system gives its bytes
    void *bytes;              // to free
    size_t size;
    int index; // in a collection
} os_font;

// A plain face that has the character. Of the forms that Japanese shares with Chinese, it prefers
// the Japanese, in which most patterns that need them are named.
bool os_find_font(uint32_t character, os_font *font);
