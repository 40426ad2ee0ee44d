// A contact sheet: one labelled picture of each pattern, side by side in a picture file.
#pragma once

#include "cli/arguments.h"
#include "workbench/viewer.h"

typedef struct {
    const viewer_settings *viewer;
    const char *folder; // that the labels start from
    const char *path;
    int tick;        // of every picture; by default each pattern's best
    frame_size size; // of each picture, with its label; by default to suit their number
} sheet_desc;

// Needs a current GL context. A bad file's picture is its first error. Prints a line for each file.
ergo_code sheet_save(const sheet_desc *desc, ergo_gl_loader loader, ergo_error *error);
