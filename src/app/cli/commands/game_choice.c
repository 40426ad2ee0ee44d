#include "cli/commands/game_choice.h"

#include "cli/commands/commands.h"
#include "folders/catalogue.h"
#include "folders/names.h"
#include "folders/trial.h"
#include "look/checking.h"
#include "packing/emblem.h"
#include "saves/store.h"
#include "sound/bank.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_PLACE = 99
};

static const double trial_seconds = 2;

static ergo_error found[MOST_GAME_ERRORS];

static int tell(int count) {
    for (int i = 0; i < count; i++)
        command_status(found[i].code, &found[i]);
    return count;
}

game_folder *game_open_telling(const folder_desc *desc) {
    int count = 0;
    game_folder *opened = folder_open(desc, found, MOST_GAME_ERRORS, &count);
    tell(count);
    return opened;
}

bool game_check_telling(const game_folder *folder) {
    tell(ergo_book_list_warnings(folder->plan->book, found, MOST_GAME_ERRORS));
    emblem icon;
    int errors = tell(emblem_load(&icon, folder, found) != ERGO_OK);
    emblem_free(&icon);
    errors += tell(sound_list_errors(folder, found, MOST_GAME_ERRORS));
    errors += tell(trial_run(folder->plan, trial_seconds, found) != ERGO_OK);
    errors += tell(look_list_errors(folder, found, MOST_GAME_ERRORS));
    return errors == 0;
}

static int open_among(const syntax *form, const game_catalogue *games, const char *word,
                      game_folder **opened) {
    int index = catalogue_index(games, word);
    const catalogue_entry *listed = index < 0 ? NULL : &games->entries[index];
    bool built_in = listed && listed->shelf != SHELF_USER, is_here = folder_is_game(word);
    if (!listed && !is_here && !os_is_folder(word) && os_file_name(word) == word)
        return arguments_refuse(form, "unknown game \"%s\"", word);
    if (built_in && is_here && !games->packed)
        fprintf(stderr, "%s: this is the built-in game; for the folder, say ./%s\n", word, word);
    const char *path = built_in || (listed && !is_here) ? listed->path : word;
    *opened = game_open_telling(&(folder_desc){path, .built_in = built_in});
    return *opened ? STATUS_OK : STATUS_FAILED;
}

int game_choice_open(const syntax *form, const char *word, game_folder **opened) {
    store folders;
    game_catalogue games;
    ergo_error error;
    store_open(&folders);
    *opened = NULL;
    int status = command_status(catalogue_open(&games, NULL, folders.data_folder, &error), &error);
    if (status == STATUS_OK)
        status = open_among(form, &games, word, opened);
    catalogue_close(&games);
    return status;
}

static int pick(const syntax *form, const char *kind, const char *wanted, const char *const *names,
                int count, int *index) {
    char offered[256] = "";
    for (int i = 0; wanted && i < count; i++) {
        char shown[CHOICE_NAME_BYTES];
        size_t used = strlen(offered);
        name_for_showing(names[i], shown, sizeof shown);
        snprintf(offered + used, sizeof offered - used, "%s%s", i ? ", " : "", shown);
        if (names_differ_only_in_case(wanted, names[i])) {
            *index = i;
            return STATUS_OK;
        }
    }
    return wanted ? arguments_refuse(form, "unknown %s \"%s\"; this game has %s", kind, wanted,
                                     offered[0] ? offered : "no choice of them")
                  : STATUS_OK;
}

static bool read_practice(const char *text, game_setup *setup) {
    text = arguments_scan_whole(text, MAX_PLACE, &setup->practice_stage);
    if (text && *text == ':')
        text = arguments_scan_whole(text + 1, MAX_PLACE, &setup->practice_phase);
    return text && !*text && setup->practice_stage > 0;
}

// By a stage's title or its name in the script, or by a phase's name.
static bool find_practice(const plan *p, const char *name, game_setup *setup) {
    const mode_plan *mode = &p->modes[setup->mode];
    for (int i = 0; name[0] && i < mode->stage_count; i++) {
        const stage_plan *stage = &p->stages[mode->stages[i]];
        const char *declared = ergo_book_part(p->book, ERGO_ROUTINE, stage->routine)->text;
        for (int phase = 0; phase <= stage->phase_count; phase++)
            if (names_differ_only_in_case(name,
                                          phase ? stage->phase_names[phase - 1] : stage->title) ||
                names_differ_only_in_case(name, declared)) {
                setup->practice_stage = i + 1;
                setup->practice_phase = phase;
                return true;
            }
    }
    return false;
}

static int usual_difficulty(const plan *p) {
    for (int i = 0; i < p->difficulty_count; i++)
        if (names_differ_only_in_case(p->difficulties[i], "normal"))
            return i;
    return (p->difficulty_count - 1) / 2;
}

int game_choice_read(const syntax *form, const game_choice *choice, const plan *p,
                     game_setup *setup) {
    const char *ships[MAX_SHIPS], *modes[MAX_MODES];
    for (int i = 0; i < p->ship_count; i++)
        ships[i] = p->ships[i].name;
    for (int i = 0; i < p->mode_count; i++)
        modes[i] = p->modes[i].name;
    setup->difficulty = usual_difficulty(p);
    if (pick(form, "difficulty", choice->difficulty, p->difficulties, p->difficulty_count,
             &setup->difficulty) ||
        pick(form, "ship", choice->ship, ships, p->ship_count, &setup->ship) ||
        pick(form, "mode", choice->mode, modes, p->mode_count, &setup->mode))
        return STATUS_USAGE;
    if (choice->practice && !read_practice(choice->practice, setup) &&
        !find_practice(p, choice->practice, setup))
        return arguments_refuse(form,
                                "--practice wants STAGE:PHASE, such as 1:2, or the name of a stage "
                                "or a phase, not \"%s\"",
                                choice->practice);
    const char *fault = game_setup_fault(p, setup);
    return fault ? arguments_refuse(form, "%s", fault) : STATUS_OK;
}
