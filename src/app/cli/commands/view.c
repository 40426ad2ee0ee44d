#include "cli/commands/commands.h"
#include "cli/commands/game_choice.h"
#include "cli/commands/session.h"
#include "context/headless.h"
#include "errors/passing.h"
#include "rehearsal/rehearsal.h"
#include "rehearsal/take.h"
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

// In a window a broken game shows its errors and waits for a save, so they do not end it here.
static int view_game(const syntax *form, session *run, const game_choice *choice,
                     rehearsal_settings *settings) {
    if (run->sheet)
        return arguments_refuse(form, "--sheet is for patterns and effects, and this is a game");
    ergo_error error, fault;
    int count = 0;
    folder_desc desc = {.path = settings->path};
    game_folder *folder =
        run->headless ? game_open_telling(&desc) : folder_open(&desc, &fault, 1, &count);
    int status = folder          ? game_choice_read(form, choice, folder->plan, &settings->setup)
                 : run->headless ? STATUS_FAILED
                                 : STATUS_OK;
    run->game = folder;
    settings->unattended = run->headless;
    if (status == STATUS_OK) {
        ergo_code code = session_run(run, rehearsal_open, settings, &error);
        status = command_status(code, code == ERGO_UNSUPPORTED && !folder ? &fault : &error);
    }
    folder_close(folder);
    return status;
}

int command_view(int count, char **words) {
    session run;
    viewer_settings settings = {.rank = default_rank, .layout = viewer_upright};
    rehearsal_settings rehearsed = {.setup.seed = 1};
    game_choice choice = {0};
    const option options[] = {
        {"--rank", "R", "$rank, from 0 to 1 (default 0.5)", .number = &settings.rank, .max = 1},
        {"--no-overlay", NULL, "start with the counts and handles hidden",
         .flag = &settings.no_overlay},
        {"--sheet", "OUT.png", "draw a labelled picture of each file instead, with no window",
         .text = &run.sheet},
        GAME_CHOICE_OPTIONS(choice),
        {"--seek", "TICK", "start a game's stage or phase at this tick",
         .whole = &rehearsed.first_tick, .max = TAKE_TICKS},
        {"--bot", NULL, "let the computer fly a game's ship", .flag = &rehearsed.bot},
        {0},
    };
    const syntax form = {
        .name = "ergosphere view",
        .operands = "FILE|FOLDER",
        .min_operands = 1,
        .max_operands = 1,
        .summary = "Flies a ship against a looping pattern, or each one in a folder, and\n"
                   "reloads it whenever it is saved. Plays files of effects likewise. Given a\n"
                   "game's folder, it jumps to any stage or phase, and the ship cannot be hurt.",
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
    rehearsed.path = given.operands[0];
    rehearsed.no_overlay = settings.no_overlay;
    if (folder_is_game(rehearsed.path))
        return view_game(&form, &run, &choice, &rehearsed);
    if (choice.difficulty || choice.ship || choice.mode || choice.practice || rehearsed.bot ||
        rehearsed.first_tick)
        return arguments_refuse(&form, "\"%s\" is no game's folder, and those options are for one",
                                rehearsed.path);
    return view(&run, given.operands[0], &settings);
}
