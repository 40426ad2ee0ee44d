// A panel of text on the HUD: rows with a label on the left and a value on the right. It sizes
// itself to its rows, and scales with the frame.
#pragma once

#include <ergo/ergo.h>

enum {
    PANEL_ROWS = 32,
    PANEL_TEXT_BYTES = 96
};

typedef enum {
    ROW_PLAIN,
    ROW_TITLE,
    ROW_SMALL,
    ROW_WARNING,
    ROW_NEWS,
    ROW_GAP,
} row_look;

typedef struct {
    struct {
        row_look look;
        char label[PANEL_TEXT_BYTES], value[PANEL_TEXT_BYTES];
    } rows[PANEL_ROWS];
    int row_count;
    float min_width;      // at 1080p; keeps it still while its numbers change
    float picture_height; // likewise at 1080p: room under the rows for the caller to draw in
    float lift;           // likewise: how far it stands above its place, to clear another panel
} panel;

// Rows past PANEL_ROWS, and text past PANEL_TEXT_BYTES, are left out.
void panel_row(panel *p, row_look look, const char *label, const char *value);

// A title: the name of a file, and its place in a list if there are others. `index` is from 0.
void panel_file_row(panel *p, const char *path, int index, int count);

// With commas between the thousands.
void panel_count(panel *p, const char *label, int64_t count);

void panel_milliseconds(panel *p, row_look look, const char *label, double milliseconds);

// `anchor` places it in the frame: (0, 0) is the top left corner, (1, 1) the bottom right.
ergo_code panel_draw(const panel *p, ergo_world *world, const ergo_view *view, ergo_vec2 anchor);

// At 1080p, with its margin.
float panel_height(const panel *p);

typedef struct {
    ergo_vec2 corner, size; // in the frame's pixels
} panel_area;

panel_area panel_picture(const panel *p, const ergo_view *view, ergo_vec2 anchor);
