// Small fonts of rectangles, so that tests know every pixel and need no font to be installed. An em
// is 1,000 units, and all but the first glyph stand 700 high:
//
//   missing  from 100 to 500, 100 high, advance 700
//   H        from 100 to 600, advance 700; 100 closer to an A that follows
//   A        H moved right by 200, as a part or a routine; advance 1,000
//   B        calls itself without end
//   U+65E5   from 100 to 900, advance 1,000
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef enum {
    FONT_TRUETYPE,   // with a cmap of segments
    FONT_POSTSCRIPT, // with one of groups, in a collection
    FONT_KINDS,
} font_kind;

typedef struct {
    uint8_t bytes[1024];
    size_t size;
} font_file;

font_file font_file_make(font_kind kind);
