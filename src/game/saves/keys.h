// Keys, mouse buttons and pad buttons as one range of numbers, with names that people can type.
// A key is named for its place on a US keyboard, whatever letter the player's layout puts there.
#pragma once

#include <stdbool.h>

// Add GLFW's code to the start of its device's range.
enum {
    KEY_NONE = 0,
    KEYS_OF_KEYBOARD = 0,                // GLFW_KEY_*
    KEYS_OF_MOUSE = 1000,                // GLFW_MOUSE_BUTTON_*
    KEYS_OF_PAD = 2000,                  // GLFW_GAMEPAD_BUTTON_*
    KEY_LEFT_TRIGGER = KEYS_OF_PAD + 15, // GLFW has these two as axes
    KEY_RIGHT_TRIGGER,
    KEY_NAME_BYTES = 24,
};

// Such as "left_shift", "mouse_right" or "pad_a". Returns false if `key` names nothing.
bool key_name(int key, char name[KEY_NAME_BYTES]);

// Returns KEY_NONE for an unknown name.
int key_named(const char *name);
