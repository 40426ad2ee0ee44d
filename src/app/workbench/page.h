// The part of a listing that is on the screen, in the bottom left corner, with its errors marked.
#pragma once

#include "loop/input.h"
#include "ui/panel.h"
#include "workbench/listing.h"
#include "workbench/source.h"

typedef struct {
    listing listing;
    int top;        // the first row that shows
    bool is_narrow; // the frame has no room beside the field, so it starts hidden
    bool toggled;
    panel_area area; // in the last frame
} page;

// Call it whenever the file has been read. It turns to the first error, if there is one.
void page_read(page *p, const source *file);

// Once a tick. Returns true if the wheel was meant for it.
bool page_follow(page *p, const source *file, const input *in);

// What it takes up, as a panel's `lift`: 0 if it does not show.
float page_height(const page *p, const source *file);

ergo_code page_draw(page *p, const source *file, ergo_world *world, const ergo_view *view);
