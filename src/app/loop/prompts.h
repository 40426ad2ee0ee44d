// What to call a key on the screen: by the player's bindings, the device in their hands and their
// keyboard's own letters.
#pragma once

#include "loop/app.h"

typedef struct {
    char text[96];
} prompt;

// Such as "W" ("Z" on a French keyboard), "Left Shift", "Right click" or "RB". Empty for KEY_NONE.
prompt prompt_key(const app *a, int key);

// The key in one slot of a binding, on the pad if that was used last. Empty if there is none.
prompt prompt_binding(const app *a, bind_id what, int slot);

// Replaces each {name} in `text`. It can be a binding as in the settings file, for its first key,
// "{fire}", or its second, "{fire:2}"; "{move}" or "{aim}", likewise; or a key as in saves/keys.h,
// "{q}".
// "{enter|pad_a}" gives the latter if a pad was used last. With no app, the keys are the defaults.
prompt prompt_text(const app *a, const char *text);

// Two of those with "or" between them, unless the second comes to nothing.
prompt prompt_either(const app *a, const char *text, const char *other_text);
