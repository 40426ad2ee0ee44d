// A setting's value as text, in both directions.
#include "saves/settings.h"
#include "saves/words.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char *const other_switch_names[][2] = {{"false", "true"}, {"no", "yes"}, {"0", "1"}};

__attribute__((format(printf, 2, 3))) static void append(char text[SETTING_TEXT_BYTES],
                                                         const char *format, ...) {
    size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, SETTING_TEXT_BYTES - used, format, arguments);
    va_end(arguments);
}

static bool read_choice(const char *const *choices, int max, const char *text, int *number) {
    for (*number = 0; *number <= max; ++*number)
        if (text[0] != '-' && words_same(text, choices[*number]))
            return true;
    return false;
}

static bool read_switch(const setting *about, const char *text, int *number) {
    for (size_t i = 0; i < sizeof other_switch_names / sizeof *other_switch_names; i++)
        if (read_choice(other_switch_names[i], 1, text, number))
            return true;
    return read_choice(about->choices, 1, text, number);
}

static bool read_number(const setting *about, const char *text, int *number) {
    if (about->can_be_auto && words_same(text, "auto"))
        return true;
    int64_t value = 0;
    bool sound = words_number(text, about->unit, about->max, &value) && value >= about->min;
    *number = (int)value;
    return sound;
}

static bool read_keys(const setting *about, const char *text, int keys[BINDING_SLOTS]) {
    if (words_same(text, "none"))
        return true;
    char copy[SETTING_TEXT_BYTES];
    char *names[BINDING_SLOTS];
    if (snprintf(copy, sizeof copy, "%s", text) >= (int)sizeof copy)
        return false;
    int count = words_split(copy, names, BINDING_SLOTS);
    for (int i = 0; i < count && i < BINDING_SLOTS; i++) {
        keys[i] = key_named(names[i]);
        if (keys[i] == KEY_NONE || (keys[i] >= KEYS_OF_PAD) != (about->kind == KIND_PAD))
            return false;
    }
    return count <= BINDING_SLOTS;
}

bool setting_read(setting_id id, const char *text, setting_value *value) {
    const setting *about = &setting_table[id];
    setting_value read = {0};
    bool sound = false;
    switch (about->kind) {
    case KIND_SWITCH: sound = read_switch(about, text, &read.number); break;
    case KIND_CHOICE: sound = read_choice(about->choices, about->max, text, &read.number); break;
    case KIND_NUMBER: sound = read_number(about, text, &read.number); break;
    case KIND_KEYS:
    case KIND_PAD: sound = read_keys(about, text, read.keys); break;
    }
    if (sound)
        *value = read;
    return sound;
}

setting_value setting_default(setting_id id) {
    setting_value value = {0};
    setting_read(id, setting_table[id].initial, &value);
    return value;
}

void setting_write(setting_id id, setting_value value, char text[SETTING_TEXT_BYTES]) {
    const setting *about = &setting_table[id];
    text[0] = '\0';
    if (about->choices)
        append(text, "%s", about->choices[value.number % (about->max + 1)]);
    else if (about->can_be_auto && value.number == 0)
        append(text, "auto");
    else if (about->kind == KIND_NUMBER)
        append(text, "%d%s", value.number, about->unit);
    char name[KEY_NAME_BYTES];
    for (int i = 0; i < BINDING_SLOTS && key_name(value.keys[i], name); i++)
        append(text, "%s%s", i ? ", " : "", name);
    if (!text[0])
        append(text, "none");
}

void setting_describe(setting_id id, char text[SETTING_TEXT_BYTES]) {
    const setting *about = &setting_table[id];
    text[0] = '\0';
    if (about->choices) {
        for (int i = 0; i < about->max; i++)
            append(text, "%s%s", i ? ", " : "", about->choices[i]);
        append(text, " or %s", about->choices[about->max]);
    } else if (about->kind == KIND_NUMBER) {
        append(text, "%sa whole number from %d to %d%s", about->can_be_auto ? "auto or " : "",
               about->min, about->max, about->unit);
    } else {
        append(text, "none or up to %d names such as %s", BINDING_SLOTS,
               about->kind == KIND_PAD ? "pad_a, pad_up, pad_left_trigger"
                                       : "z, left_shift, mouse_right");
    }
}
