// The store numbers keys as GLFW does, without depending on it.
#include "saves/keys.h"
#include "support/gl.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#define KEY(name) assert_int_equal(key_named(#name), KEYS_OF_KEYBOARD + GLFW_KEY_##name)
#define PAD(name, button)                                                                          \
    assert_int_equal(key_named(name), KEYS_OF_PAD + GLFW_GAMEPAD_BUTTON_##button)

static void the_ends_of_every_run_of_codes_are_glfws(void **state) {
    (void)state;
    // clang-format off
    KEY(SPACE); KEY(APOSTROPHE); KEY(COMMA); KEY(SLASH); KEY(9); KEY(SEMICOLON); KEY(EQUAL); KEY(A);
    KEY(Z); KEY(LEFT_BRACKET); KEY(RIGHT_BRACKET); KEY(GRAVE_ACCENT); KEY(WORLD_2); KEY(ESCAPE);
    KEY(RIGHT); KEY(LEFT); KEY(DOWN); KEY(UP); KEY(PAGE_UP); KEY(END); KEY(CAPS_LOCK); KEY(PAUSE);
    KEY(F1); KEY(F25); KEY(LEFT_SHIFT); KEY(LEFT_SUPER); KEY(RIGHT_CONTROL); KEY(MENU);
    PAD("pad_a", A); PAD("pad_start", START); PAD("pad_left_thumb", LEFT_THUMB);
    PAD("pad_up", DPAD_UP); PAD("pad_down", DPAD_DOWN); PAD("pad_left", DPAD_LEFT);
    // clang-format on
    assert_int_equal(key_named("keypad_equal"), GLFW_KEY_KP_EQUAL);
    assert_int_equal(key_named("mouse_right"), KEYS_OF_MOUSE + GLFW_MOUSE_BUTTON_RIGHT);
    assert_int_equal(key_named("mouse_8"), KEYS_OF_MOUSE + GLFW_MOUSE_BUTTON_LAST);
    assert_int_equal(KEY_LEFT_TRIGGER, KEYS_OF_PAD + GLFW_GAMEPAD_BUTTON_LAST + 1);
}

static void no_two_keys_share_a_name(void **state) {
    (void)state;
    char name[KEY_NAME_BYTES];
    for (int key = -1; key <= KEY_RIGHT_TRIGGER; key++)
        if (key_name(key, name))
            assert_int_equal(key_named(name), key);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ends_of_every_run_of_codes_are_glfws),
        cmocka_unit_test(no_two_keys_share_a_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
