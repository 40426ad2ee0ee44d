// GLFW's gamepads.
#pragma once

#include "loop/pads.h"

// Adds the mappings in gamecontrollerdb.txt in the settings folder, then those in
// SDL_GAMECONTROLLERCONFIG. A bad one, and a joystick that has none, are only logged.
void joysticks_start(const store *files);

// Unless `listening`, every pad reads as at rest: it may be playing in another window.
void joysticks_read(pad_state pads[MAX_PADS], bool listening);
