// A menu of cards: the logo, a strip of cards that scrolls sideways, and a strip of buttons under
// it. The cards are the menu's first rows. Each is only a frame round a hole, which the lobby fills
// with a live game.
#pragma once

#include "menus/menu.h"

enum {
    MOST_CARDS_SHOWN = 5,
    CARD_PICTURE_HEIGHT = 536, // the rest of a card is its label
};

// In the units of ui/sign.h.
typedef struct {
    vec corner, size;
} menu_box;

typedef struct {
    vec origin; // in pixels
    float unit; // likewise
    float width;
    int count, shown; // of cards
    float button_scale;
} cards_layout;

cards_layout cards_lay_out(const menu *m);

// Of a card or a button. A card that is not on show has no size.
menu_box cards_box(const menu *m, const cards_layout *at, int row);

// Where a card's game goes, in whole pixels.
menu_box cards_picture(const menu *m, const cards_layout *at, int row);

// 1 for the selected row, and 0 for one that the selection has left.
float cards_lit(const menu *m, int row);

// Scrolls to the cursor.
void cards_settle(menu *m);

// `in` has had its repeats added.
menu_event cards_handle(menu *m, const input *in, bool repeated, bool pointer_moved);

void cards_draw(const menu *m, painter *p, float ticks);
