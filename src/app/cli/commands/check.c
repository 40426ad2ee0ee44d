#include "cli/commands/commands.h"
#include "cli/playlist.h"
#include "system/os.h"

#include <ergo/patterns.h>

#include <limits.h>
#include <stdio.h>

enum {
    MOST_MESSAGES = 100
};

static bool check_file(const char *path) {
    static ergo_error found[MOST_MESSAGES];
    int errors = ergo_pattern_list_errors(path, found, MOST_MESSAGES);
    uint64_t size = 0; // a pipe cannot be read a second time
    bool warns = errors == 0 && os_file_size(path, &size);
    int count = warns ? ergo_pattern_list_warnings(path, found, MOST_MESSAGES) : errors;
    for (int n = 0; n < count; n++)
        command_status(found[n].code, &found[n]);
    if (count == MOST_MESSAGES)
        fprintf(stderr, "%s: there may be more %s\n", path, errors ? "errors" : "warnings");
    return errors == 0;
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
        .summary = "Compiles .spell and BulletML files, with no display or GPU. Prints nothing\n"
                   "for a good file, and FILE:LINE: message for each error or probable slip.",
        .notes = "A folder stands for every pattern under it. A warning leaves the status 0.",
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
