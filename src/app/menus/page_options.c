// The options, a page for each group of the settings table. A change is saved at once.
#include "menus/pages.h"

#include "loop/prompts.h"
#include "play/lesson.h"
#include "ui/wording.h"

#include <stdio.h>
#include <string.h>

enum {
    DO_GROUP = DO_OWN,
    DO_SETTING,
    DO_DEFAULTS,
    DO_LESSONS,
    CAPTURE_TICKS = 5 * ERGO_TICKS_PER_SECOND,
};

static bool in_group(setting_id id, setting_id first) {
    return !setting_table[id].hidden &&
           strcmp(setting_table[id].group, setting_table[first].group) == 0;
}

static bool is_binding(setting_id id) {
    return id >= SETTING_KEYS;
}

static void fill_options(const menus *m, menu_content *c) {
    (void)m;
    page_heading(c, "Options");
    c->width = 560;
    for (setting_id id = 0; id < SETTINGS; id++) {
        const char *group = setting_table[id].group;
        if (id == 0 || strcmp(group, setting_table[id - 1].group) != 0)
            menu_add(c, DO_GROUP, (int)id, wording_title(group).text);
    }
    menu_add(c, DO_BACK, 0, "Back");
}

static void act_on_options(menus *m, const menu_event *event) {
    m->group = (setting_id)event->value;
    menus_open(m, PAGE_SETTINGS);
}

static void add_setting(const menus *m, menu_content *c, setting_id id) {
    const setting *about = &setting_table[id];
    setting_value value = m->app->settings.values[id];
    menu_row *row = menu_add(c, DO_SETTING, (int)id, about->label);
    row->help = about->help;
    if (is_binding(id)) {
        row->kind = ROW_SLOTS;
        for (int slot = 0; slot < BINDING_SLOTS; slot++)
            menu_cell(row, slot, "%s", prompt_key(m->app, value.keys[slot]).text);
        return;
    }
    char text[SETTING_TEXT_BYTES];
    setting_write(id, value, text);
    menu_cell(row, 0, "%s", wording_title(text).text);
    row->kind = about->kind == KIND_NUMBER && !about->can_be_auto ? ROW_SLIDER : ROW_CHOICE;
    row->share = (float)(value.number - about->min) / (float)(about->max - about->min);
}

static void prompt_for_key(const menus *m, menu_content *c) {
    menu_row *row = &c->rows[m->menu.cursor.row];
    bool pad = setting_table[m->group].kind == KIND_PAD;
    int seconds = (m->capture_ticks + ERGO_TICKS_PER_SECOND - 1) / ERGO_TICKS_PER_SECOND;
    menu_cell(row, m->menu.cursor.cell, "press (%d s)", seconds);
    snprintf(c->hints, sizeof c->hints, "Press a %s for \"%s\", or wait to cancel",
             pad ? "pad button" : "key or mouse button", row->label);
}

static void fill_settings(const menus *m, menu_content *c) {
    page_heading(c, setting_table[m->group].group);
    c->width = is_binding(m->group) ? 1060 : 920;
    for (setting_id id = 0; id < SETTINGS; id++)
        if (in_group(id, m->group))
            add_setting(m, c, id);
    if (in_group(SETTING_AUTOFIRE, m->group))
        menu_add(c, DO_LESSONS, 0, "Teach the controls again");
    menu_add(c, DO_DEFAULTS, 0, "Restore defaults");
    menu_add(c, DO_BACK, 0, "Back");
    if (!is_binding(m->group))
        return;
    for (int slot = 0; slot < BINDING_SLOTS; slot++)
        c->columns[slot] = 1 - 0.2f * (float)(BINDING_SLOTS - 1 - slot);
    page_hints(m, c, "{enter|pad_a} change    {delete|pad_x} clear    {escape|pad_b} back");
    if (m->capture_ticks > 0)
        prompt_for_key(m, c);
}

// Without a key for the pause, there would be no way from a game back to these menus.
static void bind(menus *m, setting_id id, int slot, int key) {
    settings changed = m->app->settings;
    settings_bind(&changed, id, slot, key);
    if (changed.values[SETTING_KEYS + BIND_PAUSE].keys[0] == KEY_NONE && id < SETTING_PAD) {
        app_tell(m->app, "Pause must keep a key.");
        return;
    }
    for (setting_id other = SETTING_KEYS; other < SETTINGS; other++) {
        if (other != id && memcmp(&changed.values[other], &m->app->settings.values[other],
                                  sizeof(setting_value)) != 0) {
            char text[MESSAGE_BYTES];
            snprintf(text, sizeof text, "%s was taken from \"%s\".", prompt_key(m->app, key).text,
                     setting_table[other].label);
            app_tell(m->app, text);
        }
    }
    m->app->settings = changed;
}

static void slide(menus *m, setting_id id, float share) {
    const setting *about = &setting_table[id];
    int steps = (int)lroundf(share * (float)(about->max - about->min) / (float)about->step);
    int *number = &m->app->settings.values[id].number, wanted = about->min + steps * about->step;
    if (wanted != *number)
        sound_menu(m->app->sound, MENU_SOUND_MOVE);
    *number = wanted;
}

static void restore_defaults(menus *m) {
    for (setting_id id = 0; id < SETTINGS; id++)
        if (in_group(id, m->group))
            m->app->settings.values[id] = setting_default(id);
}

static void act_on_settings(menus *m, const menu_event *event) {
    setting_id id = (setting_id)event->value;
    if (event->id == DO_DEFAULTS) {
        restore_defaults(m);
    } else if (event->id == DO_LESSONS) {
        lesson_forget(&m->app->settings);
        app_tell(m->app, "The next game will prompt for each control.");
    } else if (event->kind == MENU_NUDGED) {
        settings_nudge(&m->app->settings, id, event->direction);
    } else if (event->kind == MENU_SLID) {
        slide(m, id, event->share);
    } else if (event->kind == MENU_CLEARED) {
        bind(m, id, event->cell, KEY_NONE);
    } else {
        m->capture_ticks = CAPTURE_TICKS;
        m->app->capturing = true;
        return;
    }
    app_save_settings(m->app);
}

// Esc cancels, unless it is wanted for the pause. So does going back on the other device.
static void capture_key(menus *m, const input *in) {
    setting_id id = (setting_id)m->menu.content.rows[m->menu.cursor.row].value;
    bool escape = in->key == key_named("escape") && id != SETTING_KEYS + BIND_PAUSE;
    bool fits = in->key != KEY_NONE && (in->key >= KEYS_OF_PAD) == (id >= SETTING_PAD) && !escape;
    if (fits) {
        bind(m, id, m->menu.cursor.cell, in->key);
        app_save_settings(m->app);
    }
    bool over = fits || input_pressed(in, ACTION_MENU_BACK) || in->interrupted;
    m->capture_ticks = over ? 0 : m->capture_ticks - 1;
    m->app->capturing = m->capture_ticks > 0;
    if (!m->app->capturing)
        sound_menu(m->app->sound, fits ? MENU_SOUND_ACCEPT : MENU_SOUND_BACK);
}

const page options_page = {.fill = fill_options, .act = act_on_options};
const page settings_page = {.fill = fill_settings, .act = act_on_settings, .capture = capture_key};
