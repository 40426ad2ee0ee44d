#include "packing/pack.h"
#include "cli/commands/commands.h"
#include "cli/commands/game_choice.h"
#include "errors/passing.h"
#include "folders/names.h"
#include "outputs/output.h"
#include "packing/player.h"

#include <stdio.h>

static bool ends_in(const char *path, const char *ending) {
    size_t length = strlen(path), wanted = strlen(ending);
    return length >= wanted && names_differ_only_in_case(path + length - wanted, ending);
}

static ergo_code save(const pack_desc *desc, const char *path, ergo_error *error) {
    TRY(outputs_check(&(output){"-o", path, KIND_OTHER}, 1, &desc->windows_zip, 1, error));
    TRY(folder_spare(desc->game, path, error));
    buffer archive = {0};
    ergo_code code = pack_game(desc, &archive, error);
    if (code == ERGO_OK)
        code = output_write(path, KIND_OTHER, archive.bytes, archive.size, error);
    buffer_free(&archive);
    return code;
}

int command_pack(int count, char **words) {
    pack_desc desc = {0};
    const char *path = NULL;
    const option options[] = {
        {"--output", "OUT", "the archive: a .zip, or for Linux a .tar.gz", .text = &path,
         .letter = 'o'},
        {"--windows", "RELEASE.zip", "pack for Windows, with the program from this release",
         .text = &desc.windows_zip},
        {0},
    };
    const syntax form = {
        .name = "ergosphere pack",
        .operands = "FOLDER",
        .min_operands = 1,
        .max_operands = 1,
        .summary =
            "Checks a game, and makes an archive whose program starts into it and takes\n"
            "the options of play. It has the game's name, title and icon, and its own saves.",
        .options = options,
        .notes = "Without --windows, it is for the system that this program runs on.",
    };
    arguments given = arguments_read(&form, count, words);
    if (!given.proceed)
        return given.status;
    if (!path)
        return arguments_refuse(&form, "missing -o OUT");
    bool for_windows = desc.windows_zip || player_is_windows();
    if (for_windows && (ends_in(path, ".gz") || ends_in(path, ".tgz")))
        return arguments_refuse(&form, "a game for Windows is packed as a .zip");
    desc.format = for_windows || ends_in(path, ".zip") ? PARCEL_ZIP : PARCEL_TAR;
    game_folder *folder = NULL;
    ergo_error error;
    int status = game_choice_open(&form, given.operands[0], &folder);
    desc.game = folder;
    if (status == STATUS_OK)
        status = game_check_telling(folder) ? command_status(save(&desc, path, &error), &error)
                                            : STATUS_FAILED;
    folder_close(folder);
    return status;
}
