#include "cli/commands/commands.h"
#include "cli/commands/game_choice.h"
#include "cli/playlist.h"
#include "files/paths.h"
#include "system/os.h"

#include <ergo/fx.h>

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_MESSAGES = 100,
    GLANCE_TICKS = 600, // in which most runaway loops have shown themselves
};

typedef struct {
    bool report;
    double rank;
} request;

static ergo_error found[MOST_MESSAGES];

static void print_cost(const char *path, const ergo_pattern_cost *cost, double rank) {
    printf("%s: longest run %d steps (from line %d), peak %s%d bullets (tick %d); ", path,
           cost->longest_run, cost->longest_run_line, cost->has_more_bullets ? "over " : "",
           cost->peak_bullets, cost->peak_tick);
    printf("%s %d tick%s at rank %g\n", cost->has_ended ? "ends after" : "played for", cost->ticks,
           cost->ticks == 1 ? "" : "s", rank);
    int notes = ergo_pattern_list_serial_loops(path, found, MOST_MESSAGES);
    for (int n = 0; n < notes; n++)
        printf("%s\n", found[n].message);
}

// Follows the listing of its warnings.
static bool rehearse(const char *path, request asked, int warnings) {
    bool is_warned = false;
    for (int n = 0; n < warnings; n++)
        is_warned = is_warned || strstr(found[n].message, "never waits");
    ergo_measure_desc desc = {.rank = asked.rank, .ticks = asked.report ? 0 : GLANCE_TICKS};
    ergo_pattern_cost cost;
    ergo_error error;
    if (command_status(ergo_pattern_measure(path, &desc, &cost, &error), &error) != STATUS_OK)
        return false;
    if (cost.overrun_line && !is_warned)
        fprintf(stderr,
                "%s:%d: warning: a script uses up its steps for a tick here, and goes on in the "
                "next; is there a loop that never waits?\n",
                path, cost.overrun_line);
    if (asked.report)
        print_cost(path, &cost, asked.rank);
    return true;
}

static bool check_file(const char *path, request asked) {
    int errors = ergo_pattern_list_errors(path, found, MOST_MESSAGES);
    uint64_t size = 0; // a pipe cannot be read a second time
    bool warns = errors == 0 && os_file_size(path, &size);
    int count = warns ? ergo_pattern_list_warnings(path, found, MOST_MESSAGES) : errors;
    for (int n = 0; n < count; n++)
        command_status(found[n].code, &found[n]);
    if (count == MOST_MESSAGES)
        fprintf(stderr, "%s: there may be more %s\n", path, errors ? "errors" : "warnings");
    return warns ? rehearse(path, asked, count) : errors == 0;
}

static bool check_effects(const char *path) {
    int errors = ergo_fx_list_errors(path, found, MOST_MESSAGES);
    for (int n = 0; n < errors; n++)
        command_status(found[n].code, &found[n]);
    return errors == 0;
}

static bool check_game(const char *path) {
    game_folder *folder = game_open_telling(&(folder_desc){.path = path});
    bool good = folder && game_check_telling(folder);
    folder_close(folder);
    return good;
}

typedef struct {
    int count;
    bool good;
} games_checked;

static void check_if_game(void *context, const char *path, int obstacle) {
    games_checked *games = context;
    if (obstacle || !folder_is_game(path))
        return;
    games->count++;
    games->good &= check_game(path);
}

// An editor checks the file that is open, and a game's script means nothing by itself.
static bool find_game_of(const char *script, char first_file[OS_PATH_BYTES]) {
    char folder[PATH_BYTES];
    const char *extension = strrchr(script, '.');
    if (!extension || strcmp(extension, ".spell") != 0 || !path_resolve(script, folder) ||
        ergo_pattern_check(script, found) == ERGO_OK ||
        (ergo_fx_is_file(script) && ergo_fx_list_errors(script, found, 1) == 0))
        return false;
    for (size_t length; (length = file_folder_length(folder)) > 0; folder[length - 1] = '\0') {
        snprintf(first_file, OS_PATH_BYTES, "%.*s" GAME_FILE, (int)length, folder);
        if (os_file_size(first_file, &(uint64_t){0}))
            return true;
    }
    return false;
}

static bool check_all(const char *file_or_folder, request asked) {
    char first_file[OS_PATH_BYTES];
    if (folder_is_game(file_or_folder))
        return check_game(file_or_folder);
    if (find_game_of(file_or_folder, first_file))
        return check_game(first_file);
    games_checked games = {.good = true};
    os_visit_files(file_or_folder, check_if_game, &games);
    playlist files;
    bool has_effects = playlist_read_effects(&files, file_or_folder), good = games.good;
    for (int i = 0; has_effects && i < files.count; i++)
        good &= check_effects(files.paths[i]);
    playlist_free(&files);
    if (has_effects && !os_is_folder(file_or_folder))
        return good;

    ergo_error error;
    ergo_code listed = playlist_read(&files, file_or_folder, &error);
    if ((!has_effects && games.count == 0) || files.count > 0)
        good &= command_status(listed, &error) == STATUS_OK;
    for (int i = 0; listed == ERGO_OK && i < files.count; i++)
        good &= check_file(files.paths[i], asked);
    playlist_free(&files);
    return good;
}

int command_check(int count, char **words) {
    request asked = {.rank = 1};
    const option options[] = {
        {"--report", NULL,
         "play each, and print its longest run, its peak of bullets, and why a loop is not wide",
         .flag = &asked.report},
        {"--rank", "R", "play at this difficulty (default 1)", .number = &asked.rank, .max = 1},
        {0},
    };
    const syntax form = {
        .name = "ergosphere check",
        .operands = "FILE...",
        .min_operands = 1,
        .max_operands = INT_MAX,
        .summary =
            "Checks games, .spell and BulletML files, with no display or GPU. Prints nothing\n"
            "for a good file, and FILE:LINE: message for each error or probable slip.",
        .options = options,
        .notes =
            "A folder stands for every game, pattern and effect under it. A game's stages\n"
            "are played through, and its pictures and sounds read. A warning leaves the status 0.",
    };
    arguments given = arguments_read(&form, count, words);
    if (!given.proceed)
        return given.status;
    int status = STATUS_OK;
    for (int i = 0; i < given.operand_count; i++)
        if (!check_all(given.operands[i], asked))
            status = STATUS_FAILED;
    return status;
}
