#include "commands/commands.h"

#include <ergo/patterns.h>

#include <limits.h>
#include <stdio.h>

enum {
    MOST_ERRORS = 100
};

int command_check(int count, char **words) {
    static const syntax form = {
        .name = "ergosphere check",
        .operands = "FILE...",
        .min_operands = 1,
        .max_operands = INT_MAX,
        .summary = "Compiles BulletML files, with no display or GPU. Prints nothing for a good\n"
                   "file, and FILE:LINE: message for each error in a bad one.",
    };
    arguments given = arguments_read(&form, count, words);
    if (!given.proceed)
        return given.status;
    int status = STATUS_OK;
    for (int i = 0; i < given.operand_count; i++) {
        static ergo_error errors[MOST_ERRORS];
        int found = ergo_pattern_list_errors(given.operands[i], errors, MOST_ERRORS);
        for (int n = 0; n < found; n++)
            status = command_status(errors[n].code, &errors[n]);
        if (found == MOST_ERRORS)
            fprintf(stderr, "%s: there may be more errors\n", given.operands[i]);
    }
    return status;
}
