// The workbench for effects: it plays one, follows its file as that is saved, and has a slider for
// each of its parameters.
#pragma once

#include "workbench/sheet.h"

// A screen_opener for viewer_settings, of which it uses the files and `no_overlay`.
screen *studio_open(const void *desc, app *shared, ergo_error *error);

// Like sheet_save. A few files each get a row of moments, and many get one picture each.
ergo_code studio_save_sheet(const sheet_desc *desc, ergo_gl_loader loader, ergo_error *error);
