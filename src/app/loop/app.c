#include "loop/app.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const double telling_seconds = 3, warning_seconds = 10;

// A long frame, such as one that compiles shaders, must not use up a message's time.
static const double longest_frame_seconds = 0.25;

static const float calm_bloom = 0.4f;

void app_start_bare(app *a) {
    *a = (app){0};
    for (setting_id id = 0; id < SETTINGS; id++)
        a->settings.values[id] = a->settings.saved[id] = setting_default(id);
}

static void hear_store(void *context, const char *message) {
    app_warn(context, message);
}

void app_use_files(app *a, const store *folders) {
    a->files = *folders;
    a->files.listener = hear_store;
    a->files.context = a;
    a->store = &a->files;
    settings_load(a->store, &a->settings);
}

void app_save_settings(app *a) {
    if (a->store)
        settings_save(a->store, &a->settings);
}

static void remove_message(app *a, int index) {
    a->message_count--;
    memmove(&a->messages[index], &a->messages[index + 1],
            (size_t)(a->message_count - index) * sizeof *a->messages);
}

// Returns false if it was on show already: a held slider can fail to save many times a second.
static bool show(app *a, const char *text, bool warning) {
    app_message added = {.warning = warning,
                         .seconds_left = warning ? warning_seconds : telling_seconds};
    snprintf(added.text, sizeof added.text, "%s", text);
    for (int i = 0; i < a->message_count; i++) {
        if (strcmp(a->messages[i].text, added.text) == 0) {
            a->messages[i] = added;
            return false;
        }
    }
    if (a->message_count == APP_MESSAGES)
        remove_message(a, 0);
    a->messages[a->message_count++] = added;
    return true;
}

void app_tell(app *a, const char *text) {
    show(a, text, false);
}

void app_warn(app *a, const char *text) {
    if (show(a, text, true))
        fprintf(stderr, "%s\n", text);
}

void app_advance(app *a, double elapsed_seconds) {
    for (int i = a->message_count - 1; i >= 0; i--) {
        a->messages[i].seconds_left -= fmin(elapsed_seconds, longest_frame_seconds);
        if (a->messages[i].seconds_left <= 0)
            remove_message(a, i);
    }
    sound_set_volumes(a->sound,
                      (sound_volumes){settings_share(&a->settings, SETTING_MASTER_VOLUME),
                                      settings_share(&a->settings, SETTING_EFFECTS_VOLUME),
                                      settings_share(&a->settings, SETTING_MUSIC_VOLUME)});
    sound_update(a->sound, elapsed_seconds);
}

const decoration *app_decoration(const app *a) {
    static const int levels[] = {
        [QUALITY_LOW] = LEVEL_LOW, [QUALITY_MEDIUM] = LEVEL_MEDIUM, [QUALITY_HIGH] = LEVEL_HIGH};
    int choice = settings_number(&a->settings, SETTING_QUALITY);
    if (choice != QUALITY_AUTO)
        return &quality_levels[levels[choice]];
    return a->quality.started ? &quality_levels[a->quality.level] : NULL;
}

void app_adjust_match(const app *a, match_options *options) {
    const decoration *wanted = app_decoration(a);
    options->particles = settings_share(&a->settings, SETTING_PARTICLES);
    if (wanted && options->particles == 0)
        options->particles = wanted->particles;
    if (wanted && options->grid_points == 0)
        options->grid_points = wanted->grid_points;
    options->calm = settings_number(&a->settings, SETTING_REDUCED_FLASHING);
    options->no_shake = !settings_number(&a->settings, SETTING_SHAKE);
    options->show_hitbox = settings_number(&a->settings, SETTING_HITBOX);
}

ergo_view app_view(const app *a, ergo_view view) {
    static const ergo_palette palettes[] = {
        [PALETTE_OFF] = ERGO_PALETTE_USUAL,
        [PALETTE_DEUTERANOPIA] = ERGO_PALETTE_DEUTERANOPIA,
        [PALETTE_PROTANOPIA] = ERGO_PALETTE_PROTANOPIA,
        [PALETTE_TRITANOPIA] = ERGO_PALETTE_TRITANOPIA,
    };
    const settings *s = &a->settings;
    bool calm = settings_number(s, SETTING_REDUCED_FLASHING);
    view.bloom = settings_share(s, SETTING_BLOOM) * (calm ? calm_bloom : 1);
    view.no_bloom = view.bloom == 0;
    view.no_grid = !settings_number(s, SETTING_GRID);
    view.render_scale = settings_share(s, SETTING_RENDER_SCALE);
    view.palette = palettes[settings_number(s, SETTING_PALETTE)];
    return view;
}

void app_load_sounds(app *a, const game_folder *folder) {
    ergo_error fault = {ERGO_OK};
    if (a->sound)
        sound_use(a->sound, sound_bank_load(folder, &fault));
    if (fault.code != ERGO_OK && !folder->carried)
        app_warn(a, fault.message);
}

void app_sound_game(const app *a, const game *g) {
    sound_follow(a->sound, g);
}

void app_play_music(const app *a, const game *g) {
    sound_set_game_music(a->sound, g->music, g->boss.active);
}
