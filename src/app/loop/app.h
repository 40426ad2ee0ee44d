// What lasts for the whole program, and is shared by the platform and every screen: the player's
// files and settings, the sound, and messages to show.
#pragma once

#include "folders/catalogue.h"
#include "loop/quality.h"
#include "match/match.h"
#include "saves/settings.h"
#include "sound/sound.h"

enum {
    APP_MESSAGES = 3,
    MESSAGE_BYTES = 320,
};

typedef struct {
    char text[MESSAGE_BYTES];
    bool warning;
    double seconds_left;
} app_message;

typedef struct app {
    ergo_gl_loader gl_loader;        // set once there is a context
    ergo_shader_cache *shader_cache; // for every world in that context; may be NULL
    const store *store;              // NULL if nothing is to be read or kept
    game_catalogue games;            // open for as long as the menus are
    settings settings;               // a menu can change any of them in any tick
    sound *sound;                    // NULL when headless, which the sound's calls accept
    quality quality;                 // the automatic choice, which a headless run never starts
    bool capturing; // a menu waits for `input.key`, so no key should do its usual job

    bool hides_pointer; // as the screen does

    // For loop/prompts.h.
    const char *(*layout)(int key); // the key's letter in UTF-8, or NULL; may itself be NULL
    bool pad_in_use;                // more recently than the keyboard or the mouse

    app_message messages[APP_MESSAGES]; // the oldest first
    int message_count;

    store files; // what `store` points to
} app;

// Default settings, no files and no sound, as for a headless run. It needs no closing.
void app_start_bare(app *a);

// Loads the settings from these folders, and keeps everything there. `a` must not move afterwards.
void app_use_files(app *a, const store *folders);

// A failure becomes a warning.
void app_save_settings(app *a);

// Both show a sentence for a few seconds. A warning also goes to standard error.
void app_tell(app *a, const char *text);
void app_warn(app *a, const char *text);

// Once a frame, with the real time since the last.
void app_advance(app *a, double elapsed_seconds);

// What the quality setting comes to, or NULL for the world's own defaults.
const decoration *app_decoration(const app *a);

// Brings a match's options into line with the settings: before it is created, and in each tick.
void app_adjust_match(const app *a, match_options *options);

// The view with the player's settings for the picture.
ergo_view app_view(const app *a, ergo_view view);

// Before a game is heard. A file that fails costs a warning, unless a replay carried the game.
void app_load_sounds(app *a, const game_folder *folder);

// After each tick of a game that should be heard.
void app_sound_game(const app *a, const game *g);

// In every tick of a screen that shows a game, paused or not.
void app_play_music(const app *a, const game *g);
