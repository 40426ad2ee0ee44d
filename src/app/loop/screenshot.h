// Saves what a screen shows. It is drawn again off the screen, so this works with no window too.
#pragma once

#include "loop/platform.h"
#include "loop/screen.h"

// Draws the screen afresh, as the player sees it, into a picture file.
ergo_code screenshot_save(const platform *p, screen *s, const char *path, ergo_error *error);

// The same, under a new name among the player's files. A message says where, or why not.
void screenshot_keep(const platform *p, screen *s);
