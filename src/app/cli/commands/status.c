#include "cli/commands/commands.h"

#include "errors/fail.h"

int command_status(ergo_code code, const ergo_error *error) {
    if (code == ERGO_OK)
        return STATUS_OK;
    // Editors can jump to a message that starts with FILE:LINE.
    bool names_file = code == ERGO_FILE || code == ERGO_BAD_PATTERN || code == ERGO_BAD_IMAGE;
    fputs(names_file ? "" : "ergosphere: ", stderr);
    fail_print(stderr, error);
    return STATUS_FAILED;
}
