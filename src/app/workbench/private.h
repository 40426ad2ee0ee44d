// The viewer's state, shared by its controls and its overlay.
#pragma once

#include "flight/camera.h"
#include "flight/ship.h"
#include "ui/panel.h"
#include "workbench/page.h"
#include "workbench/sliders.h"
#include "workbench/source.h"
#include "workbench/timeline.h"
#include "workbench/viewer.h"

typedef enum {
    GRIP_NONE,
    GRIP_EMITTER,
    GRIP_TARGET,
    GRIP_TIME,
} grip;

typedef struct {
    screen base;
    viewer_settings settings;
    playlist own_files; // owns `settings.files` after a drop, or a look at the folder
    int file;
    int look_ticks;    // until the next look
    bool file_missing; // at the last one
    source source;
    page page;
    sliders sliders;
    int reloads;
    int news_ticks;         // left of saying that it has reloaded
    unsigned troubles_told; // of this version of the pattern

    timeline *time;
    int goal;         // the tick to show; the timeline may need a while to get there
    bool from_start;  // a save in a pause plays it all again, however long that takes
    int slowness;     // ticks of the clock to one of the pattern
    int waited_ticks; // of those
    bool interrupted; // the pause was not asked for
    int held_ticks;   // that a key has been stepping or seeking for

    ship ship;
    camera camera;
    bool hitboxes, no_bloom;

    ergo_view view;  // of the last frame, which is what the pointer points at
    panel_area plot; // likewise
    grip hovered, held;
    ergo_vec2 grip_offset;
} viewer;

// Takes over the list.
void folder_adopt(viewer *v, playlist files);

// Once a tick; it looks twice a second, or `at_once`. Returns true if the present file is gone, and
// `file` is now the one after it, still to be started.
bool folder_follow(viewer *v, bool at_once);

// These only say what is wanted. The viewer then brings the timeline to its goal.
void controls_time(viewer *v, const input *in);
void controls_pointer(viewer *v, const input *in);
void controls_picture(viewer *v, const input *in);

// How many ticks the plot is wide, from the earliest.
int overlay_plot_ticks(const timeline *t);

ergo_code overlay_draw(viewer *v, const ergo_view *view);
