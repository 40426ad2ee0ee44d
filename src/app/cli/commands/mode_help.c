#include "cli/commands/mode_help.h"

#include "rules/modes.h"

#include <stdio.h>
#include <string.h>

static void append(mode_help *help, const char *joint, const char *text) {
    size_t length = strlen(help->text);
    snprintf(help->text + length, sizeof help->text - length, "%s%s", length ? joint : "", text);
}

static void explain(mode_help *help, const mode *m, const char *text) {
    if (!text)
        return;
    append(help, "; ", m->name);
    append(help, ": ", text);
}

mode_help mode_help_names(const char *between, const char *before_last) {
    mode_help help = {""};
    for (mode_id id = 0; id < MODES; id++)
        append(&help, id + 1 < MODES ? between : before_last, mode_of(id)->name);
    return help;
}

mode_help mode_help_practice(void) {
    mode_help help = {""};
    for (mode_id id = 0; id < MODES; id++)
        explain(&help, mode_of(id), mode_of(id)->billing.practice_help);
    return help;
}

mode_help mode_help_patterns(void) {
    mode_help help = {""};
    for (mode_id id = 0; id < MODES; id++)
        explain(&help, mode_of(id), mode_of(id)->billing.patterns_help);
    return help;
}
