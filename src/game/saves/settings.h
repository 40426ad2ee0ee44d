// The player's settings. One table describes them, for the file and for a menu alike.
#pragma once

#include "saves/keys.h"
#include "saves/store.h"

// What a player can bind.
typedef enum {
    BIND_LEFT,
    BIND_RIGHT,
    BIND_UP,
    BIND_DOWN,
    BIND_AIM_LEFT,
    BIND_AIM_RIGHT,
    BIND_AIM_UP,
    BIND_AIM_DOWN,
    BIND_FIRE,
    BIND_FOCUS,
    BIND_BOMB,
    BIND_PAUSE,
    BIND_RESTART,
    BIND_FULL_SCREEN,
    BIND_SCREENSHOT,
    BIND_FRAME_GRAPH,
    BINDS,
} bind_id;

typedef enum {
    SETTING_FULL_SCREEN,
    SETTING_VSYNC,
    SETTING_FRAME_LIMIT,
    SETTING_QUALITY,
    SETTING_RENDER_SCALE,
    SETTING_BLOOM,
    SETTING_PARTICLES,
    SETTING_GRID,
    SETTING_SHAKE,
    SETTING_REDUCED_FLASHING,
    SETTING_PALETTE,
    SETTING_HITBOX,
    SETTING_MASTER_VOLUME,
    SETTING_EFFECTS_VOLUME,
    SETTING_MUSIC_VOLUME,
    SETTING_AUTOFIRE,
    SETTING_CROSSHAIR,
    SETTING_DEAD_ZONE,
    SETTING_CONTROLS_SHOWN,
    SETTING_LEARNED_MOVE,
    SETTING_LEARNED_AIM,
    SETTING_LEARNED_FIRE,
    SETTING_LEARNED_FOCUS,
    SETTING_LEARNED_BOMB,
    SETTING_KEYS,                       // plus a bind_id: keys and mouse buttons
    SETTING_PAD = SETTING_KEYS + BINDS, // plus a bind_id: pad buttons
    SETTINGS = SETTING_PAD + BINDS,
} setting_id;

typedef enum {
    QUALITY_AUTO,
    QUALITY_LOW,
    QUALITY_MEDIUM,
    QUALITY_HIGH,
} quality_choice;

typedef enum {
    PALETTE_OFF,
    PALETTE_DEUTERANOPIA,
    PALETTE_PROTANOPIA,
    PALETTE_TRITANOPIA,
} palette_choice;

typedef enum {
    KIND_SWITCH, // 0 or 1
    KIND_CHOICE, // an index in `choices`
    KIND_NUMBER, // from `min` to `max`, or 0 if it `can_be_auto`
    KIND_KEYS,
    KIND_PAD,
} setting_kind;

typedef struct {
    const char *group; // a heading in the file, and a page of a menu
    const char *name, *label;
    const char *initial; // the default, as it would be typed
    const char *help;    // may be NULL
    const char *const *choices;
    const char *unit;
    setting_kind kind;
    int min, max, step;
    bool can_be_auto;
    bool hidden; // from menus
} setting;

extern const setting setting_table[SETTINGS];

enum {
    BINDING_SLOTS = 3,
    SETTING_TEXT_BYTES = 96,
};

typedef struct {
    int number;
    int keys[BINDING_SLOTS]; // of a binding; unused slots come last, and hold KEY_NONE
} setting_value;

typedef struct {
    setting_value values[SETTINGS];
    setting_value saved[SETTINGS]; // as last loaded or saved
} settings;

// Whatever cannot be loaded gets its default. No key is left with two actions.
void settings_load(const store *s, settings *loaded);

// Writes only the settings that have changed, so the rest of the file stays as others left it.
// After a failure they still count as changed.
bool settings_save(const store *s, settings *changed);

bool settings_changed(const settings *s);

setting_value setting_default(setting_id id);

// As in the file: "on", "80%" or "w, up".
void setting_write(setting_id id, setting_value value, char text[SETTING_TEXT_BYTES]);
bool setting_read(setting_id id, const char *text, setting_value *value);

// Such as "on or off".
void setting_describe(setting_id id, char text[SETTING_TEXT_BYTES]);

// One step up (1) or down (-1). Switches and choices wrap round; numbers stop at their ends.
void settings_nudge(settings *s, setting_id id, int direction);

// Puts a key in a slot of a binding, or KEY_NONE to empty it. A binding that had the key gets the
// one that it displaces. Returns false if the key has no name or is of the wrong device.
bool settings_bind(settings *s, setting_id id, int slot, int key);

bool settings_binds(const settings *s, bind_id what, int key);

static inline int settings_number(const settings *s, setting_id id) {
    return s->values[id].number;
}

// A percentage, with 100 as 1.
static inline float settings_share(const settings *s, setting_id id) {
    return (float)s->values[id].number / 100;
}
