#include "loop/prompts.h"

#include "text/utf8.h"

#include <ctype.h>
#include <string.h>

// Any other key is called by its name, as a title.
static const struct {
    const char *name, *label;
} labels[] = {
    {"escape", "Esc"},           {"left_control", "Left Ctrl"},  {"right_control", "Right Ctrl"},
    {"mouse_left", "Click"},     {"mouse_right", "Right click"}, {"mouse_middle", "Middle click"},
    {"pad_left_bumper", "LB"},   {"pad_right_bumper", "RB"},     {"pad_left_trigger", "LT"},
    {"pad_right_trigger", "RT"}, {"pad_left_thumb", "L3"},       {"pad_right_thumb", "R3"},
    {"pad_left", "D-pad left"},  {"pad_right", "D-pad right"},   {"pad_up", "D-pad up"},
    {"pad_down", "D-pad down"},
};

// At most `length` bytes, and as many as fit.
static void append(prompt *p, const char *text, size_t length) {
    size_t used = strlen(p->text);
    for (size_t i = 0; i < length && text[i] && used + 1 < sizeof p->text; i++)
        p->text[used++] = text[i];
    p->text[used] = '\0';
}

static prompt plain(const char *text) {
    prompt p = {""};
    append(&p, text, strlen(text));
    return p;
}

static prompt as_title(const char *name) {
    prompt p = plain(name);
    for (char *c = p.text; *c; c++) {
        if (*c == '_')
            *c = ' ';
        else if (c == p.text || c[-1] == ' ')
            *c = (char)toupper((unsigned char)*c);
    }
    return p;
}

// ASCII, or a small letter of Latin-1.
static bool in_font(const char *letter) {
    int32_t code = utf8_first(letter).code;
    return (code > ' ' && code <= '~') || (code >= 0xDF && code <= 0xFF);
}

// Digits are printed on their keys even where they need Shift. Keyboards for other alphabets, which
// the font lacks, have the US letters too.
static const char *layout_letter(const app *a, int key, const char *name) {
    bool numeric = isdigit((unsigned char)name[0]) || strncmp(name, "keypad", 6) == 0;
    const char *letter = a->layout && key < KEYS_OF_MOUSE && !numeric ? a->layout(key) : NULL;
    return letter && in_font(letter) ? letter : NULL;
}

prompt prompt_key(const app *a, int key) {
    char name[KEY_NAME_BYTES];
    if (!key_name(key, name))
        return plain("");
    for (int i = 0; i < LENGTH_OF(labels); i++)
        if (strcmp(name, labels[i].name) == 0)
            return plain(labels[i].label);
    const char *letter = layout_letter(a, key, name);
    if (letter)
        return letter[0] == '_' ? plain(letter) : as_title(letter);
    return as_title(name + (key >= KEYS_OF_PAD ? strlen("pad_") : 0));
}

prompt prompt_binding(const app *a, bind_id what, int slot) {
    const setting_value *pad = &a->settings.values[SETTING_PAD + what];
    bool on_pad = a->pad_in_use && pad->keys[0] != KEY_NONE;
    return prompt_key(a, (on_pad ? pad : &a->settings.values[SETTING_KEYS + what])->keys[slot]);
}

// "WASD", or with spaces if any is a whole word.
static prompt four_keys(const app *a, bind_id left, int slot) {
    static const bind_id order[] = {BIND_UP, BIND_LEFT, BIND_DOWN, BIND_RIGHT};
    prompt joined = {""}, spaced = {""};
    bool letters = true;
    for (int i = 0; i < LENGTH_OF(order); i++) {
        prompt key = prompt_binding(a, left + order[i], slot);
        letters &= strlen(key.text) <= 1;
        append(&joined, key.text, sizeof key.text);
        append(&spaced, " ", i > 0);
        append(&spaced, key.text, sizeof key.text);
    }
    if (strcmp(spaced.text, "Up Left Down Right") == 0)
        return plain("Arrows");
    return letters ? joined : spaced;
}

static prompt look_up(const app *a, prompt token) {
    char *name = token.text, *bar = strchr(name, '|');
    if (bar) {
        *bar = '\0';
        name = a->pad_in_use ? bar + 1 : name;
    }
    char *second = strstr(name, ":2");
    if (second)
        *second = '\0';
    int slot = second != NULL;
    if (strcmp(name, "move") == 0)
        return a->pad_in_use ? plain(second ? "" : "Left stick") : four_keys(a, BIND_LEFT, slot);
    if (strcmp(name, "aim") == 0 && second)
        return a->pad_in_use ? plain("") : four_keys(a, BIND_AIM_LEFT, 0);
    if (strcmp(name, "aim") == 0)
        return plain(a->pad_in_use ? "Right stick" : "Mouse");
    for (bind_id what = 0; what < BINDS; what++) {
        if (strcmp(name, setting_table[SETTING_KEYS + what].name + strlen("key_")) == 0) {
            prompt key = prompt_binding(a, what, slot);
            return key.text[0] || second ? key : plain("(no key)");
        }
    }
    return prompt_key(a, key_named(name));
}

prompt prompt_text(const app *a, const char *text) {
    if (!a) {
        app bare;
        app_start_bare(&bare);
        return prompt_text(&bare, text);
    }
    prompt result = {""};
    for (;;) {
        const char *open = strchr(text, '{'), *close = open ? strchr(open, '}') : NULL;
        append(&result, text, close ? (size_t)(open - text) : strlen(text));
        if (!close)
            return result;
        prompt token = {""};
        append(&token, open + 1, (size_t)(close - open - 1));
        append(&result, look_up(a, token).text, sizeof token.text);
        text = close + 1;
    }
}

prompt prompt_either(const app *a, const char *text, const char *other_text) {
    prompt both = prompt_text(a, text), other = prompt_text(a, other_text);
    append(&both, " or ", other.text[0] ? strlen(" or ") : 0);
    append(&both, other.text, sizeof other.text);
    return both;
}
