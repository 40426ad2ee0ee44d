// What is written over every screen: the controls in a pause, and messages for the player.
#pragma once

#include "loop/screen.h"

// The last thing that a screen queues: in a pause the controls, then whatever its host draws, and
// on top the program's messages and the fault's. `keys` are the screen's own: pairs of a key, as
// for prompt_text, and what it does, ended by NULL. `keys` and `fault` may be NULL.
ergo_code notices_draw(const screen *s, const ergo_view *view, const char *const *keys,
                       const ergo_error *fault);
