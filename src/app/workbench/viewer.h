// The pattern workbench: a ship flies against a looping pattern, which follows its file as that is
// saved, and can be slowed, stepped and wound back.
#pragma once

#include "cli/playlist.h"
#include "loop/screen.h"

typedef struct {
    ergo_vec2 field_size, emitter_position, ship_position;
} viewer_layout;

// The field that BulletML files are written for.
extern const viewer_layout viewer_upright;

typedef struct {
    playlist files; // must outlast the screen
    int first;      // the file to start with, which may be a bad one
    double rank;
    viewer_layout layout;
    bool no_overlay;
} viewer_settings;

// A screen_opener for viewer_settings.
screen *viewer_open(const void *desc, app *shared, ergo_error *error);
