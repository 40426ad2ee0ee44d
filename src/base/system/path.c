// Paths as text. The calls on files, each system's own among them, build on this.
#include "system/system.h"

#include <string.h>

static bool separates(char c) {
    return c != '\0' && strchr(system_separators, c);
}

const char *os_file_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !separates(name[-1]))
        name--;
    return name;
}
