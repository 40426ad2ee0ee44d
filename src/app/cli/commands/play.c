#include "cli/commands/commands.h"
#include "cli/commands/mode_help.h"
#include "cli/commands/session.h"
#include "cli/playlist.h"
#include "errors/passing.h"
#include "menus/shell.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    NO_SEED = -1,
    MAX_STAGE = 99
};

static bool read_difficulty(const char *name, game_setup *setup) {
    for (setup->difficulty = 0; setup->difficulty < DIFFICULTIES; setup->difficulty++)
        if (strcmp(name, game_difficulty_name(setup->difficulty)) == 0)
            return true;
    return false;
}

static bool read_practice(const char *text, game_setup *setup) {
    text = arguments_scan_whole(text, MAX_STAGE, &setup->practice_stage);
    if (text && *text == ':')
        text = arguments_scan_whole(text + 1, MAX_STAGE, &setup->practice_phase);
    return text && !*text && setup->practice_stage > 0;
}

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
    const char *difficulty = "normal", *practice = NULL, *patterns = NULL;
    mode_help names = mode_help_names("|", "|");
    mode_help practice_help = mode_help_practice(), patterns_help = mode_help_patterns();
    const option options[] = {
        {"--seed", "N", "of all chance (default: a new one for each game; headless, 1)",
         .whole = &seed, .max = INT_MAX},
        {"--bot", NULL, "let the computer play", .flag = &wanted.bot},
        {"--record", "FILE", "save the replay of the last game there",
         .text = &wanted.archive.path},
        {"--difficulty", "NAME", "easy, normal (the default), hard or extreme",
         .text = &difficulty},
        {"--practice", "STAGE:PHASE", practice_help.text, .text = &practice},
        {"--patterns", "FOLDER", patterns_help.text, .text = &patterns},
        {"--density", "D", "of particles (default: by the quality setting, at most 1)",
         .number = &particles, .min = 0.01, .max = 4},
        {0},
    };
    const syntax form = {
        .name = "ergosphere play",
        .operands = names.text,
        .min_operands = 1,
        .max_operands = 1,
        .summary = "Plays one of the game's modes.",
        .options = options,
        .more_options = session_options(&run),
        .notes = "WASD or the arrows fly, the mouse aims, a click or Z fires, X or a right click\n"
                 "bombs, Shift focuses and Esc pauses.",
    };
    arguments given = arguments_read(&form, count, words);
    if (!given.proceed)
        return given.status;
    game_setup *setup = &wanted.match.setup;
    setup->mode = mode_named(given.operands[0]);
    if (setup->mode == MODES)
        return arguments_refuse(&form, "unknown mode \"%s\"", given.operands[0]);
    if (!read_difficulty(difficulty, setup))
        return arguments_refuse(&form, "unknown difficulty \"%s\"", difficulty);
    if (practice && !read_practice(practice, setup))
        return arguments_refuse(&form, "--practice wants STAGE:PHASE, such as 1:2, not \"%s\"",
                                practice);
    setup->foreign_count = patterns != NULL;
    if (game_setup_fault(setup))
        return arguments_refuse(&form, "%s", game_setup_fault(setup));
    wanted.fresh_seeds = seed == NO_SEED && !run.headless;
    setup->seed = seed == NO_SEED ? 1 : (uint32_t)seed;
    wanted.match.options.particles = (float)particles;
    run.record = wanted.archive.path;
    run.inputs[0] = patterns;
    return play(&run, &wanted, patterns);
}
