#include "saves/keys.h"

#include "saves/words.h"

#include <stdio.h>
#include <string.h>

// Runs of consecutive codes. They are GLFW's, which a test confirms.
static const struct {
    int first;
    const char *prefix, *names;
} runs[] = {
    {32, "", "space"},
    {39, "", "apostrophe"},
    {44, "", "comma minus period slash 0 1 2 3 4 5 6 7 8 9"},
    {59, "", "semicolon"},
    {61, "", "equal"},
    {65, "", "a b c d e f g h i j k l m n o p q r s t u v w x y z"},
    {91, "", "left_bracket backslash right_bracket"},
    {96, "", "grave_accent"},
    {161, "world_", "1 2"},
    {256, "", "escape enter tab backspace insert delete right left down up"},
    {266, "", "page_up page_down home end"},
    {280, "", "caps_lock scroll_lock num_lock print_screen pause"},
    {290, "f", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25"},
    {320, "keypad_", "0 1 2 3 4 5 6 7 8 9 decimal divide multiply subtract add enter equal"},
    {340, "left_", "shift control alt super"},
    {344, "right_", "shift control alt super"},
    {348, "", "menu"},
    {KEYS_OF_MOUSE, "mouse_", "left right middle 4 5 6 7 8"},
    {KEYS_OF_PAD, "pad_", "a b x y left_bumper right_bumper back start guide"},
    {KEYS_OF_PAD + 9, "pad_", "left_thumb right_thumb up right down left"},
    {KEY_LEFT_TRIGGER, "pad_", "left_trigger right_trigger"},
};

// Finds a key by its code or by its name, whichever is given, and writes its name.
static int find(int code, const char *wanted, char name[KEY_NAME_BYTES]) {
    for (size_t i = 0; i < sizeof runs / sizeof *runs; i++) {
        const char *word = runs[i].names;
        for (int key = runs[i].first; *word; key++) {
            size_t length = strcspn(word, " ");
            if (wanted || key == code)
                snprintf(name, KEY_NAME_BYTES, "%s%.*s", runs[i].prefix, (int)length, word);
            if (wanted ? words_same(name, wanted) : key == code)
                return key;
            word += length + (word[length] == ' ');
        }
    }
    name[0] = '\0';
    return KEY_NONE;
}

bool key_name(int key, char name[KEY_NAME_BYTES]) {
    return find(key, NULL, name) != KEY_NONE;
}

int key_named(const char *name) {
    char found[KEY_NAME_BYTES];
    return find(KEY_NONE, name, found);
}
