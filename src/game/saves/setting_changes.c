// What a menu does to settings.
#include "saves/settings.h"

// A number that was typed between two steps moves to the next one.
static int next_step(const setting *about, int number, int direction) {
    int next = direction > 0 ? (number / about->step + 1) * about->step
                             : (number - 1) / about->step * about->step;
    if (next < about->min)
        return about->can_be_auto && direction < 0 && number <= about->min ? 0 : about->min;
    return next > about->max ? about->max : next;
}

void settings_nudge(settings *s, setting_id id, int direction) {
    const setting *about = &setting_table[id];
    int *number = &s->values[id].number;
    if (about->choices)
        *number = (*number + direction + about->max + 1) % (about->max + 1);
    else if (about->kind == KIND_NUMBER && direction != 0)
        *number = next_step(about, *number, direction);
}

static void close_gaps(int keys[BINDING_SLOTS]) {
    int count = 0;
    for (int i = 0; i < BINDING_SLOTS; i++) {
        int key = keys[i];
        keys[i] = KEY_NONE;
        if (key != KEY_NONE)
            keys[count++] = key;
    }
}

bool settings_bind(settings *s, setting_id id, int slot, int key) {
    char name[KEY_NAME_BYTES];
    setting_kind kind = key >= KEYS_OF_PAD ? KIND_PAD : KIND_KEYS;
    if (id < SETTING_KEYS || slot < 0 || slot >= BINDING_SLOTS ||
        (key != KEY_NONE && (!key_name(key, name) || kind != setting_table[id].kind)))
        return false;
    int displaced = s->values[id].keys[slot];
    for (int other = SETTING_KEYS; other < SETTINGS && key != KEY_NONE; other++)
        for (int i = 0; i < BINDING_SLOTS; i++)
            if (s->values[other].keys[i] == key)
                s->values[other].keys[i] = displaced;
    s->values[id].keys[slot] = key;
    for (int other = SETTING_KEYS; other < SETTINGS; other++)
        close_gaps(s->values[other].keys);
    return true;
}

bool settings_binds(const settings *s, bind_id what, int key) {
    const setting_value *bound =
        &s->values[(key >= KEYS_OF_PAD ? SETTING_PAD : SETTING_KEYS) + what];
    for (int i = 0; i < BINDING_SLOTS; i++)
        if (key != KEY_NONE && bound->keys[i] == key)
            return true;
    return false;
}
