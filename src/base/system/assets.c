#include "system/assets.h"

#include "errors/passing.h"

#include <stdio.h>

static const char *const places[] = {"assets", "../share/ergosphere"};

ergo_code assets_find(char folder[OS_PATH_BYTES], ergo_error *error) {
    char program[OS_PATH_BYTES / 2]; // the rest is for the names of files
    if (!os_program_folder(program, sizeof program))
        return fail(error, ERGO_UNSUPPORTED, "cannot tell which folder the program is in");
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        snprintf(folder, OS_PATH_BYTES, "%s/%s", program, places[i]);
        if (os_is_folder(folder))
            return ERGO_OK;
    }
    return fail_in_file(error, ERGO_FILE, program, 0, "the assets are in neither %s nor %s",
                        places[0], places[1]);
}
