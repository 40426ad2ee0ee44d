#include "cli/commands/commands.h"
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

static bool read_difficulty(const plan *p, const char *name, game_setup *setup) {
    for (setup->difficulty = 0; setup->difficulty < p->difficulty_count; setup->difficulty++)
        if (strcmp(name, p->difficulties[setup->difficulty]) == 0)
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

static int choose(const syntax *form, game_catalogue *games, const char *name,
                  const char *difficulty, const char *practice, const char *patterns,
                  match_desc *chosen) {
    ergo_error error;
    int index = catalogue_index(games, name);
    if (index < 0)
        return arguments_refuse(form, "unknown game \"%s\"", name);
    chosen->folder = catalogue_game(games, index, &error);
    if (!chosen->folder)
        return command_status(error.code, &error);
    const plan *p = chosen->folder->plan;
    game_setup *setup = &chosen->setup;
    if (!read_difficulty(p, difficulty, setup))
        return arguments_refuse(form, "unknown difficulty \"%s\"", difficulty);
    if (practice && !read_practice(practice, setup))
        return arguments_refuse(form, "--practice wants STAGE:PHASE, such as 1:2, not \"%s\"",
                                practice);
    setup->foreign_count = patterns != NULL;
    const char *fault = game_setup_fault(p, setup);
    return fault ? arguments_refuse(form, "%s", fault) : STATUS_OK;
}

int command_play(int count, char **words) {
    session run;
    play_settings wanted = {0};
    int seed = NO_SEED;
    double particles = 0;
    const char *difficulty = "normal", *practice = NULL, *patterns = NULL;
    const option options[] = {
        {"--seed", "N", "of all chance (default: a new one for each game; headless, 1)",
         .whole = &seed, .max = INT_MAX},
        {"--bot", NULL, "let the computer play", .flag = &wanted.bot},
        {"--record", "FILE", "save the replay of the last game there",
         .text = &wanted.archive.path},
        {"--difficulty", "NAME", "easy, normal (the default), hard or extreme",
         .text = &difficulty},
        {"--practice", "STAGE:PHASE", "a boss's phase, or a stage", .text = &practice},
        {"--patterns", "FOLDER", "a boss rush of these patterns", .text = &patterns},
        {"--density", "D", "of particles (default: by the quality setting, at most 1)",
         .number = &particles, .min = 0.01, .max = 4},
        {0},
    };
    const syntax form = {
        .name = "ergosphere play",
        .operands = "GAME",
        .min_operands = 1,
        .max_operands = 1,
        .summary = "Plays horizon, arena or danmaku, or one of them with classic- before its name.",
        .options = options,
        .more_options = session_options(&run),
        .notes = "WASD or the arrows fly, the mouse aims, a click or Z fires, X or a right click\n"
                 "bombs, Shift focuses and Esc pauses.",
    };
    arguments given = arguments_read(&form, count, words);
    if (!given.proceed)
        return given.status;
    wanted.fresh_seeds = seed == NO_SEED && !run.headless;
    wanted.match.setup.seed = seed == NO_SEED ? 1 : (uint32_t)seed;
    wanted.match.options.particles = (float)particles;
    run.record = wanted.archive.path;
    run.inputs[0] = patterns;
    game_catalogue games;
    ergo_error error;
    int status = command_status(catalogue_open(&games, NULL, NULL, &error), &error);
    if (status == STATUS_OK)
        status =
            choose(&form, &games, given.operands[0], difficulty, practice, patterns, &wanted.match);
    if (status == STATUS_OK)
        status = play(&run, &wanted, patterns);
    catalogue_close(&games);
    return status;
}
