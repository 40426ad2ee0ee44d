#include "commands/commands.h"
#include "screens/playlist.h"

#include <ergo/patterns.h>

#include <limits.h>
#include <stdio.h>

enum {
    MOST_ERRORS = 100
};

static bool check_file(const char *path) {
    static ergo_error errors[MOST_ERRORS];
    int found = ergo_pattern_list_errors(path, errors, MOST_ERRORS);
    for (int n = 0; n < found; n++)
        command_status(errors[n].code, &errors[n]);
    if (found == MOST_ERRORS)
        fprintf(stderr, "%s: there may be more errors\n", path);
    return found == 0;
}

static bool check_all(const char *file_or_folder) {
    playlist files;
    ergo_error error;
    bool listed =
        command_status(playlist_read(&files, file_or_folder, &error), &error) == STATUS_OK;
    bool good = listed;
    for (int i = 0; listed && i < files.count; i++)
        good &= check_file(files.paths[i]);
    playlist_free(&files);
    return good;
}

int command_check(int count, char **words) {
    static const syntax form = {
        .name = "ergosphere check",
        .operands = "FILE...",
        .min_operands = 1,
        .max_operands = INT_MAX,
        .summary = "Compiles BulletML files, with no display or GPU. Prints nothing for a good\n"
                   "file, and FILE:LINE: message for each error in a bad one.",
        .notes = "A folder stands for every .xml file under it.",
    };
    arguments given = arguments_read(&form, count, words);
    if (!given.proceed)
        return given.status;
    int status = STATUS_OK;
    for (int i = 0; i < given.operand_count; i++)
        if (!check_all(given.operands[i]))
            status = STATUS_FAILED;
    return status;
}
