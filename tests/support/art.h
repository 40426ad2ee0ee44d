// Pictures for the tests of a game's own art.
#pragma once

#include "support/picture.h"

typedef struct {
    int width, height;
    unsigned char (*texels)[4];
} test_art;

// Every texel has a random colour. With `translucent`, also a random alpha.
test_art art_noise(int width, int height, bool translucent, uint32_t seed);
void art_fill(test_art art, ergo_rectangle part, picture_colour colour, int alpha);

// `desc` says how to divide and filter it.
ergo_sheet art_sheet(ergo_world *world, test_art art, ergo_sheet_desc desc);
ergo_sheet_desc art_desc(test_art art, ergo_sheet_desc desc);

// The most that any channel at (x, y) onward differs from a part of the art laid over black.
int art_error(picture p, int x, int y, test_art art, ergo_rectangle part);

void assert_shows_colour(picture p, double x, double y, picture_colour expected);
void assert_fails_with(ergo_world *world, ergo_code actual, ergo_code code, const char *words);
