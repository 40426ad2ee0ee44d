#include "cli/commands/commands.h"
#include "cli/commands/game_choice.h"
#include "cli/commands/session.h"
#include "cli/playlist.h"
#include "errors/passing.h"
#include "menus/shell.h"
#include "system/product.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    NO_SEED = -1
};

// One bad file among many should not spoil a boss rush: it is reported and left out.
static ergo_code gather_patterns(playlist *files, const char *path, ergo_error *error) {
    int first = 0, kept = 0;
    if (playlist_read(files, path, error) != ERGO_OK ||
        playlist_first_good(files, &first, error) != ERGO_OK)
        return error->code;
    for (int i = 0; i < files->count; i++) {
        if (ergo_pattern_check(files->paths[i], error) == ERGO_OK) {
            files->paths[kept++] = files->paths[i];
        } else {
            command_status(error->code, error);
            free(files->paths[i]);
        }
    }
    files->count = kept;
    return ERGO_OK;
}

static int play(const session *run, play_settings *wanted, const char *patterns) {
    ergo_error error;
    playlist files = {0};
    ergo_code code = patterns ? gather_patterns(&files, patterns, &error) : ERGO_OK;
    wanted->match.foreign_files = (const char *const *)files.paths;
    wanted->match.setup.foreign_count = files.count;
    ergo_error unsaved = {ERGO_OK};
    shell_settings shell = {wanted, wanted->bot || run->headless || run->ticks > 0, &unsaved};
    if (code == ERGO_OK)
        code = session_run(run, shell_open, &shell, &error);
    playlist_free(&files);
    int status = command_status(code, &error);
    return unsaved.code == ERGO_OK ? status : command_status(unsaved.code, &unsaved);
}

int command_play(int count, char **words) {
    session run;
    play_settings wanted = {0};
    int seed = NO_SEED;
    double particles = 0;
    const char *patterns = NULL;
    game_choice choice = {0};
    const option options[] = {
        {"--seed", "N", "of all chance (default: a new one for each game; headless, 1)",
         .whole = &seed, .max = INT_MAX},
        {"--bot", NULL, "let the computer play", .flag = &wanted.bot},
        {"--record", "FILE", "save the replay of the last game there",
         .text = &wanted.archive.path},
        GAME_CHOICE_OPTIONS(choice),
        {"--patterns", "FOLDER", "a boss rush of these patterns, in a vertical game",
         .text = &patterns},
        {"--density", "D", "of particles (default: by the quality setting, at most 1)",
         .number = &particles, .min = 0.01, .max = 4},
        {0},
    };
    const char *packed = product_is_packed() ? product_running()->game : NULL;
    const syntax form = {
        .name = packed ? packed : "ergosphere play",
        .operands = packed ? NULL : "GAME|FOLDER",
        .min_operands = !packed,
        .max_operands = !packed,
        .summary =
            packed ? "Plays the game. With no options, it opens the game's menu."
                   : "Plays horizon, arena or danmaku, or with classic- before the name that game\n"
                     "as it first was, or a game's folder.",
        .options = options,
        .more_options = session_options(&run),
        .notes = "WASD or the arrows fly, the mouse aims, a click or Z fires, X or a right click\n"
                 "bombs, Shift focuses and Esc pauses.",
    };
    arguments given = arguments_read(&form, count, words);
    if (!given.proceed)
        return given.status;
    game_setup *setup = &wanted.match.setup;
    setup->foreign_count = patterns != NULL;
    setup->seed = seed == NO_SEED ? 1 : (uint32_t)seed;
    wanted.match.options.particles = (float)particles;
    run.record = wanted.archive.path;
    run.inputs[0] = patterns;
    game_folder *folder = NULL;
    int status = game_choice_open(&form, packed ? packed : given.operands[0], &folder);
    if (status == STATUS_OK)
        status = game_choice_read(&form, &choice, folder->plan, setup);
    if (status == STATUS_OK) {
        run.game = wanted.match.folder = folder;
        wanted.fresh_seeds =
            seed == NO_SEED && (!run.headless || folder->plan->modes[setup->mode].daily);
        status = play(&run, &wanted, patterns);
    }
    folder_close(folder);
    return status;
}
