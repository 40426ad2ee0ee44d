#include "cli/commands/commands.h"
#include "cli/commands/session.h"
#include "context/headless.h"
#include "errors/passing.h"
#include "workbench/studio.h"

#include <stdio.h>

static const double default_rank = 0.5;

static ergo_code make_sheet(const sheet_desc *desc, ergo_error *error) {
    int first = 0;
    TRY(playlist_first_good(&desc->viewer->files, &first, error));
    headless *context = headless_create(false, error);
    if (!context)
        return error->code;
    ergo_code code = (desc->viewer->files.has_effects ? studio_save_sheet : sheet_save)(
        desc, headless_gl_loader, error);
    headless_destroy(context);
    return code;
}

static screen_opener *opener_for(const viewer_settings *settings) {
    return settings->files.has_effects ? studio_open : viewer_open;
}

// A folder with both kinds shows its patterns.
static ergo_code list_files(playlist *files, const char *path, ergo_error *error) {
    ergo_code code = playlist_read(files, path, error);
    playlist effects;
    if (code == ERGO_OK && files->folder)
        return code;
    if (!playlist_read_effects(&effects, path)) {
        playlist_free(&effects);
        return code;
    }
    playlist_free(files);
    *files = effects;
    return ERGO_OK;
}

// Nobody is there to mend a bad file.
static ergo_code view_headless(const session *run, viewer_settings *settings, ergo_error *error) {
    TRY(playlist_first_good(&settings->files, &settings->first, error));
    if (settings->first > 0)
        fprintf(stderr, "%s\n", error->message);
    return session_run(run, opener_for(settings), settings, error);
}

// A window shows a bad file's errors and waits for a save. With no window, they are the message.
static ergo_code view_in_window(const session *run, const viewer_settings *settings,
                                ergo_error *error) {
    ergo_error fault;
    int first = 0;
    ergo_code found = playlist_first_good(&settings->files, &first, &fault);
    if (found != ERGO_FILE) {
        ergo_code code = session_run(run, opener_for(settings), settings, error);
        if (found == ERGO_OK || code != ERGO_UNSUPPORTED)
            return code;
    }
    *error = fault;
    return found;
}

static int view(const session *run, const char *path, viewer_settings *settings) {
    ergo_error error;
    ergo_code code = session_check_files(run, &error);
    if (code == ERGO_OK)
        code = list_files(&settings->files, path, &error);
    if (code == ERGO_OK && run->sheet)
        code = make_sheet(&(sheet_desc){settings, path, run->sheet, run->ticks, run->size}, &error);
    else if (code == ERGO_OK && run->headless)
        code = view_headless(run, settings, &error);
    else if (code == ERGO_OK)
        code = view_in_window(run, settings, &error);
    playlist_free(&settings->files);
    return command_status(code, &error);
}

int command_view(int count, char **words) {
    session run;
    viewer_settings settings = {.rank = default_rank, .layout = viewer_upright};
    const option options[] = {
        {"--rank", "R", "$rank, from 0 to 1 (default 0.5)", .number = &settings.rank, .max = 1},
        {"--no-overlay", NULL, "start with the counts and handles hidden",
         .flag = &settings.no_overlay},
        {"--sheet", "OUT.png", "draw a labelled picture of each file instead, with no window",
         .text = &run.sheet},
        {0},
    };
    const syntax form = {
        .name = "ergosphere view",
        .operands = "FILE|FOLDER",
        .min_operands = 1,
        .max_operands = 1,
        .summary = "Flies a ship against a looping pattern, or each one in a folder, and\n"
                   "reloads it whenever it is saved. Plays files of effects likewise.",
        .options = options,
        .more_options = session_options(&run),
        .notes = "WASD or the arrows fly. Esc pauses and lists the other keys.\n"
                 "With --sheet, --size and --ticks set the size and the tick of each picture.",
    };
    arguments given = arguments_read(&form, count, words);
    if (!given.proceed)
        return given.status;
    if (run.sheet && (run.screenshot || run.json))
        return arguments_refuse(&form, "--sheet cannot go with --screenshot or --json");
    run.inputs[0] = given.operands[0];
    return view(&run, given.operands[0], &settings);
}
