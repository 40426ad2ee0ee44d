// A monospaced vector face with chamfered corners. A glyph is a few straight strokes, meant to be
// drawn with round ends and a width of 0.10 to 0.16, so text needs no texture and is sharp at any
// size.
//
// Lengths are in cap heights. x runs right from the pen, with the glyph centred in its advance; y
// runs down, from 0 at the top of a capital through 1 at the baseline to 1.25 under a descender.
#pragma once

#include <stdbool.h>

#define FONT_LAST_CHARACTER 0xFF
#define FONT_MAX_STROKES 16
#define FONT_ADVANCE 0.95f
#define FONT_LINE_HEIGHT 1.7f

typedef struct {
    float x0, y0, x1, y1;
} font_stroke;

bool font_has(unsigned code_point);

// Fills `strokes` and returns their count, which is 0 for a space. No stroke has zero length.
// Anything but printable ASCII and the small letters of Latin-1 gives a box.
int font_strokes(unsigned code_point, font_stroke strokes[FONT_MAX_STROKES]);
