#include "window/joysticks.h"

#include "files/file.h"
#include "text/utf8.h"

#include <GLFW/glfw3.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    GUID_DIGITS = 32,
    MAPPING_BYTES = 1024, // GLFW passes over a longer one in silence
    MAX_FILE_BYTES = 16 << 20,
};

_Static_assert(MAX_PADS == GLFW_JOYSTICK_LAST + 1, "a pad is one of GLFW's joysticks");

static const char variable[] = "SDL_GAMECONTROLLERCONFIG", file_name[] = "gamecontrollerdb.txt";

// GLFW returns success even for a line that it complains of.
static bool add_mapping(const char *text, size_t length) {
    char line[MAPPING_BYTES];
    if (length >= sizeof line)
        return false;
    snprintf(line, sizeof line, "%.*s", (int)length, text);
    const char *start = line + strspn(line, " \t\r");
    if (!*start || *start == '#')
        return true;
    glfwGetError(NULL);
    return strspn(start, "0123456789abcdefABCDEF") == GUID_DIGITS &&
           glfwUpdateGamepadMappings(start) && glfwGetError(NULL) == GLFW_NO_ERROR;
}

static void add_mappings(const char *source, const char *text, size_t size) {
    size_t at = utf8_match(text, size, UTF8_BYTE_ORDER_MARK);
    for (int number = 1; at < size; number++) {
        const char *end = memchr(text + at, '\n', size - at);
        size_t length = end ? (size_t)(end - text) - at : size - at;
        if (!add_mapping(text + at, length))
            fprintf(stderr, "%s:%d: not a gamepad mapping, so it is left out\n", source, number);
        at += length + 1;
    }
}

static void add_file(const char *folder) {
    char path[OS_PATH_BYTES];
    uint64_t size = 0;
    snprintf(path, sizeof path, "%.*s/%s", STORE_FOLDER_BYTES, folder, file_name);
    if (!os_file_size(path, &size))
        return;
    file_contents contents = {0};
    ergo_error error;
    if (file_read(path, MAX_FILE_BYTES, &contents, &error) == ERGO_OK)
        add_mappings(path, contents.bytes, contents.size);
    else
        fprintf(stderr, "%s\n", error.message);
    free(contents.bytes);
}

static void on_joystick(int joystick, int event) {
    if (event != GLFW_CONNECTED || glfwJoystickIsGamepad(joystick))
        return;
    const char *guid = glfwGetJoystickGUID(joystick), *name = glfwGetJoystickName(joystick);
    if (guid && name)
        fprintf(stderr, "ergosphere: to play with %s, give a mapping for %s in %s\n", name, guid,
                variable);
}

void joysticks_start(const store *files) {
    if (files && files->settings_folder[0])
        add_file(files->settings_folder);
    const char *given = getenv(variable);
    if (given)
        add_mappings(variable, given, strlen(given));
    for (int joystick = 0; joystick < MAX_PADS; joystick++)
        on_joystick(joystick, GLFW_CONNECTED);
    glfwSetJoystickCallback(on_joystick);
}

static pad_state pad_of(const GLFWgamepadstate *state) {
    const float *axes = state->axes;
    pad_state pad = {
        .connected = true,
        .left = {axes[GLFW_GAMEPAD_AXIS_LEFT_X], axes[GLFW_GAMEPAD_AXIS_LEFT_Y]},
        .right = {axes[GLFW_GAMEPAD_AXIS_RIGHT_X], axes[GLFW_GAMEPAD_AXIS_RIGHT_Y]},
        .triggers = {(axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] + 1) / 2,
                     (axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] + 1) / 2},
    };
    for (int button = 0; button <= GLFW_GAMEPAD_BUTTON_LAST; button++)
        pad.buttons |= state->buttons[button] == GLFW_PRESS ? 1u << button : 0;
    return pad;
}

void joysticks_read(pad_state pads[MAX_PADS], bool listening) {
    for (int joystick = 0; joystick < MAX_PADS; joystick++) {
        GLFWgamepadstate state;
        bool connected = glfwGetGamepadState(joystick, &state);
        pads[joystick] =
            connected && listening ? pad_of(&state) : (pad_state){.connected = connected};
    }
}
