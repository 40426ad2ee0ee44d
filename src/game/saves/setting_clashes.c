#include "saves/setting_clashes.h"

#include "saves/private.h"

static int slot_of(const setting_value *binding, int key) {
    for (int slot = 0; slot < BINDING_SLOTS; slot++)
        if (binding->keys[slot] == key)
            return slot;
    return -1;
}

// Without a key for the pause, there would be no way from a game back to the menus.
static bool is_last_of_pause(const settings *loaded, setting_id id, int key) {
    bool last = id == SETTING_KEYS + BIND_PAUSE;
    for (int slot = 0; slot < BINDING_SLOTS; slot++)
        last &= loaded->values[id].keys[slot] == key || loaded->values[id].keys[slot] == KEY_NONE;
    return last;
}

// The game writes its defaults into the file too, so a line is no sign that the player chose a key.
// Of two that the player did choose, the later counts.
static int claim(const settings *loaded, const int set_on[SETTINGS], setting_id id, int key) {
    setting_value initial = setting_default(id);
    if (slot_of(&loaded->values[id], key) < 0)
        return -1;
    if (is_last_of_pause(loaded, id, key))
        return INT32_MAX;
    return slot_of(&initial, key) >= 0 ? 0 : set_on[id];
}

static void settle_key(const store *s, const char *path, const int set_on[SETTINGS],
                       settings *loaded, int key) {
    setting_id winner = SETTING_KEYS;
    for (setting_id id = SETTING_KEYS; id < SETTINGS; id++)
        if (claim(loaded, set_on, id, key) > claim(loaded, set_on, winner, key))
            winner = id;
    for (setting_id id = SETTING_KEYS; id < SETTINGS; id++) {
        setting_value *binding = &loaded->values[id];
        if (id == winner || slot_of(binding, key) < 0)
            continue;
        while (slot_of(binding, key) >= 0)
            settings_bind(loaded, id, slot_of(binding, key), KEY_NONE);
        char name[KEY_NAME_BYTES] = "", left[SETTING_TEXT_BYTES];
        key_name(key, name);
        setting_write(id, *binding, left);
        ergo_error news;
        fail_in_file(&news, ERGO_FILE, path, set_on[winner] ? set_on[winner] : set_on[id],
                     "%s can do only one thing, and %s has it, so %s is now %s", name,
                     setting_table[winner].name, setting_table[id].name, left);
        store_tell(s, &news);
    }
}

void settings_settle_clashes(const store *s, const char *path, const int set_on[SETTINGS],
                             settings *loaded) {
    const settings before = *loaded;
    for (setting_id id = SETTING_KEYS; id < SETTINGS; id++)
        for (int slot = 0; slot < BINDING_SLOTS; slot++)
            if (before.values[id].keys[slot] != KEY_NONE)
                settle_key(s, path, set_on, loaded, before.values[id].keys[slot]);
}
