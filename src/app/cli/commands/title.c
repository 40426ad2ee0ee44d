#include "cli/commands/commands.h"
#include "cli/commands/session.h"
#include "menus/shell.h"

int command_title(syntax form, int count, char **words) {
    session run;
    form.more_options = session_options(&run);
    arguments given = arguments_read(&form, count, words);
    if (!given.proceed)
        return given.status;
    ergo_error error, unsaved = {ERGO_OK};
    shell_settings shell = {.unsaved = &unsaved};
    int status = command_status(session_run(&run, shell_open, &shell, &error), &error);
    return unsaved.code == ERGO_OK ? status : command_status(unsaved.code, &unsaved);
}
