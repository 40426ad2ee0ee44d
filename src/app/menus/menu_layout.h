// Where a menu's parts are, for drawing and for the mouse. Lengths are in the units of
// ui/sign.h, from the menu's top left corner.
#pragma once

#include "menus/menu.h"

enum {
    MENU_PADDING = 44,
    NOTE_HEIGHT = 33,
    HELP_LINES = 2,
    HELP_LINE_HEIGHT = 27,
    SLOT_WIDTH = 190,
};

typedef struct {
    vec origin; // in pixels
    float unit; // likewise
    vec size;
    float heading_y, figure_y; // their middles
    float notes_top, picture_top, rows_top, help_top;
    float row_height;
    int rows_shown;

    // A choice's arrows are at the ends of this span, and a slider's bar is in it.
    float control_left, control_right, bar_length;
} menu_layout;

menu_layout menu_lay_out(const menu *m);

// Of the middle of a row, which may be between two.
float menu_row_y(const menu *m, const menu_layout *at, float row);

float menu_cell_right(const menu_content *c, int cell);
int menu_cell_count(const menu_content *c);
