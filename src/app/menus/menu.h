// The one menu widget: a heading, some notes, and rows that scroll if they must. It reads keys, a
// pad and the mouse alike, and fits any frame. What its rows say and do is up to its owner. With
// `cards` the same rows are laid out as cards.h describes.
#pragma once

#include "loop/input.h"
#include "ui/sign.h"

enum {
    MENU_ROWS = 400,
    MENU_NOTES = 14,
    MENU_CELLS = 4,
    MENU_TEXT_BYTES = 64,
    MENU_HELP_BYTES = 160,
};

typedef enum {
    ROW_BUTTON,
    ROW_CHOICE, // its first cell, between arrows
    ROW_SLIDER, // a bar, and its first cell
    ROW_SLOTS,  // each cell is a button of its own
    ROW_CARD,   // with its first cell under its label
} row_kind;

typedef struct {
    row_kind kind;
    int id, value; // the owner's
    char label[MENU_TEXT_BYTES], cells[MENU_CELLS][MENU_TEXT_BYTES];
    const char *help; // shown while it is selected
    float share;      // of a slider
    tone tone;        // TONE_BRIGHT for the usual
    bool disabled;    // it cannot be selected
} menu_row;

// What is on a menu. Its owner can write it anew at any time.
typedef struct {
    char heading[MENU_TEXT_BYTES];
    char figure[MENU_TEXT_BYTES]; // large, under the heading
    tone tone;
    bool cards;
    bool bare;  // it has a large heading, and a shadow in place of its panel
    bool whole; // it shrinks rather than scroll
    vec lean;   // off the centre of the frame: from -1, at the left or top, to 1
    float width;
    float columns[MENU_CELLS];   // where each cell ends, as a share of the width; 0: there is none
    char help[MENU_HELP_BYTES];  // for rows with none of their own
    char hints[MENU_HELP_BYTES]; // the keys, along the bottom of the frame

    // Under the notes. The sign's origin is its top left corner.
    void (*picture)(const void *subject, sign *s, float width, float age_ticks);
    const void *picture_subject;
    float picture_height;

    int note_count, row_count;
    menu_row notes[MENU_NOTES]; // a label and cells, or a centred label
    menu_row rows[MENU_ROWS];
} menu_content;

// Where the player is on a menu.
typedef struct {
    int row, last_row;
    int cell; // among cards, the row that the other strip was left on
    int first_shown;
    float lit_row; // follows `row` smoothly; among cards, how far it has come from `last_row`
    int age_ticks;
} menu_cursor;

typedef struct {
    menu_content content;
    menu_cursor cursor;
    vec frame; // its size in pixels; the mouse does nothing while this is zero

    vec pointer;
    bool pointer_known, dragging;
    action repeating; // if `held_ticks` is not 0
    int held_ticks;
} menu;

typedef enum {
    MENU_NOTHING,
    MENU_ACCEPTED,
    MENU_NUDGED,  // a choice or a slider, in `direction`
    MENU_SLID,    // a slider, to `share`
    MENU_CLEARED, // a slot
    MENU_DISMISSED,
} menu_event_kind;

typedef struct {
    menu_event_kind kind;
    bool moved;    // the selection did
    int id, value; // of the selected row
    int cell, direction;
    float share;
} menu_event;

void menu_clear(menu_content *c);

// Past the limit, these return a row that is not shown.
menu_row *menu_add(menu_content *c, int id, int value, const char *label);
menu_row *menu_note(menu_content *c, const char *label);

__attribute__((format(printf, 3, 4))) void menu_cell(menu_row *row, int cell, const char *format,
                                                     ...);

// After the content or the cursor has been changed: puts the cursor on a row that can be selected.
void menu_settle(menu *m);

// Once a tick.
menu_event menu_handle(menu *m, const input *in);

// The middle of a row, in pixels.
vec menu_row_position(const menu *m, int row);

// Queues it for the next frame. `ticks` is any clock, for animation.
ergo_code menu_draw(const menu *m, ergo_world *world, float ticks);
