// A game folder, loaded: its plan, the scripts that the plan was made from, and the way to its
// pictures and sounds. It never changes once it is open, so menus, matches and replays share one.
// The scripts alone decide play, so they are all that a replay carries, and a game can be opened
// from those with no folder at all.
#pragma once

#include "files/file.h"
#include "folders/file_set.h"
#include "rules/game.h"
#include "system/os.h"

#define GAME_FILE "game.spell"

enum {
    CHOICE_NAME_BYTES = 40,
    FOLDER_PATH_BYTES = OS_PATH_BYTES - 256, // the rest is for the names of files
    SCRIPT_BYTES = 4 << 20,
    MEDIA_BYTES = 32 << 20, // of one picture or sound
    ALL_MEDIA_BYTES = 256 << 20,
    MEDIA_FILES = 512,
};

typedef struct {
    plan *plan;
    char id[GAME_NAME_BYTES];     // under which its scores are kept; it suits a file's name
    char path[FOLDER_PATH_BYTES]; // with its last separator; empty if the game is not at hand
    file_set scripts;             // by their paths from there
    file_set media; // the names alone of its pictures and sounds; empty if it is carried
    bool carried;   // by a replay, which must play on without a picture or a sound that fails
} game_folder;

typedef struct {
    const char *path; // of the folder, or of its game.spell
    bool built_in;    // its name alone is its id

    // With these, the scripts come from a replay. `path` is then only for pictures and sounds, and
    // may be NULL.
    const file_set *carried;
    const char *name;

    // Hears of each file before it is read or found missing, by its path in the folder.
    void (*notice)(void *context, const char *name);
    void *context;
} folder_desc;

// Returns NULL after listing up to `capacity` errors, at least 1, and counting them in `count`.
// Pictures and sounds are only found and measured.
game_folder *folder_open(const folder_desc *desc, ergo_error *errors, int capacity, int *count);
void folder_close(game_folder *f);

// Whether the path is a game.spell, or a folder that holds one in any letter case.
bool folder_is_game(const char *path);

// Fails if writing to `path`, which may be NULL, would replace one of the game's files.
ergo_code folder_spare(const game_folder *f, const char *path, ergo_error *error);

// Reads the picture or the sound that is this ERGO_PATH part of the game's book. The caller frees
// the bytes.
ergo_code folder_read_part(const game_folder *f, int part, file_contents *contents,
                           ergo_error *error);

// Turns an error that is only a cause into one that names that part's file, and the line that
// asked for it, as folder_read_part's do. Returns its code.
ergo_code folder_blame_part(const game_folder *f, int part, ergo_error *error);

// What a setup chooses, in words that still mean something when the game is not at hand.
typedef struct {
    char id[GAME_NAME_BYTES]; // of the game; a replay's file does not hold it
    char name[GAME_NAME_BYTES], title[GAME_NAME_BYTES];
    char mode[CHOICE_NAME_BYTES], ship[CHOICE_NAME_BYTES], difficulty[CHOICE_NAME_BYTES];
} setup_names;

// The setup's mode, ship and difficulty must be among the plan's.
setup_names folder_names(const game_folder *f, const game_setup *setup);
