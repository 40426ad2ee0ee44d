#include "cli/commands/commands.h"

#include <ergo/patterns.h>

#include <stdio.h>

int command_convert(int count, char **words) {
    const syntax form = {
        .name = "ergosphere convert",
        .operands = "FILE.xml",
        .min_operands = 1,
        .max_operands = 1,
        .summary = "Prints a BulletML pattern as .spell.",
        .options = (const option[]){{0}},
        .notes =
            "Where the result may play differently, a warning on standard error gives the line.",
    };
    arguments given = arguments_read(&form, count, words);
    if (!given.proceed)
        return given.status;
    ergo_conversion result;
    ergo_error error;
    ergo_code code = ergo_pattern_convert(given.operands[0], &result, &error);
    if (code != ERGO_OK)
        return command_status(code, &error);
    fputs(result.text, stdout);
    for (int i = 0; i < result.warning_count; i++)
        command_status(result.warnings[i].code, &result.warnings[i]);
    ergo_conversion_free(&result);
    return STATUS_OK;
}
