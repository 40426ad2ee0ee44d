#include "cli/commands/commands.h"
#include "errors/passing.h"
#include "folders/catalogue.h"
#include "outputs/file_kind.h"
#include "system/os.h"
#include "system/product.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    int (*run)(int count, char **words);
} commands[] = {
    {"play", command_play},         {"replay", command_replay},   {"view", command_view},
    {"stress", command_stress},     {"check", command_check},     {"trace", command_trace},
    {"selftest", command_selftest}, {"convert", command_convert}, {"pack", command_pack},
    {"new", command_new},
};

// The command that a word given by itself was meant for, or NULL.
static const char *command_taking(const char *word) {
    game_catalogue games;
    bool is_game =
        catalogue_open(&games, NULL, NULL, NULL) == ERGO_OK && catalogue_index(&games, word) >= 0;
    catalogue_close(&games);
    if (is_game || folder_is_game(word))
        return "play";
    if (file_kind_by_name(word) == KIND_REPLAY)
        return "replay";
    return file_kind_by_name(word) == KIND_PATTERN ? "view" : NULL;
}

static const syntax program = {
    .name = "ergosphere",
    .operands = "[COMMAND]",
    .summary = "With no command, open the title menu.\n\n"
               "Commands, each with a --help of its own:\n"
               "  play GAME|FOLDER       play horizon, arena, danmaku, or a game's folder\n"
               "  replay FILE            watch or verify a recorded game\n"
               "  view FILE|FOLDER       work on a game, a pattern or an effect\n"
               "  stress                 show and time a crowd of bullets and particles\n"
               "  check FILE...          report the faults of games and patterns\n"
               "  new FOLDER             write a small, whole game to start from\n"
               "  pack FOLDER            make a game into an archive to give away\n"
               "  trace FILE             print where a pattern puts its bullets\n"
               "  convert FILE.xml       print a BulletML pattern as .spell\n"
               "  selftest               check and time this machine's graphics driver",
    .notes = "ergosphere --version prints the version.",
};

static int dispatch(int count, char **words) {
    if (count == 1 && strcmp(words[0], "--version") == 0) {
        printf("ergosphere %s\n", ergo_version());
        return STATUS_OK;
    }
    if (product_is_packed() && count > 0 && words[0][0] == '-')
        return command_play(count, words);
    if (count < 1 || words[0][0] == '-')
        return command_title(program, count, words);
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        if (strcmp(words[0], commands[i].name) == 0)
            return commands[i].run(count - 1, words + 1);
    const char *meant = command_taking(words[0]);
    if (meant)
        return arguments_refuse(&program, "put \"%s\" before \"%s\"", meant, words[0]);
    return arguments_refuse(&program, "unknown command \"%s\"", words[0]);
}

int main(int argc, char **argv) {
    os_start();
    int status = dispatch(argc - 1, argv + 1);
    if (status == STATUS_OK && (fflush(stdout) != 0 || ferror(stdout))) {
        fprintf(stderr, "ergosphere: cannot write to standard output: %s\n", strerror(errno));
        status = STATUS_FAILED;
    }
    return os_finish(status);
}
