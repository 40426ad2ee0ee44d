// TrueType and OpenType fonts, for ergo_draw_text. See docs/art.md.
#pragma once

#include "world.h"

ERGO_BEGIN

enum {
    ERGO_MAX_FONTS = 32
};

// Zero is the built-in font. One that has been unloaded, or is in another world, is refused.
typedef struct {
    uint64_t id;
} ergo_font;

typedef struct {
    const char *path;  // of a .ttf, .otf or .ttc file; with `bytes`, only its name in messages
    const void *bytes; // such a file in memory, which is copied
    size_t size;
    int index;     // of the font in a collection
    bool fallback; // it also draws the characters that any other font lacks, the built-in one too
} ergo_font_desc;

ergo_code ergo_font_load(ergo_world *world, const ergo_font_desc *desc, ergo_font *font);

// Its characters that are queued are not drawn.
ergo_code ergo_font_unload(ergo_world *world, ergo_font font);

// Hears, once for each, of a character that is about to be drawn or measured and that no font has.
// It may load a fallback font, and must make no other call on the world.
typedef void ergo_font_finder(ergo_world *world, uint32_t character, void *context);
void ergo_font_set_finder(ergo_world *world, ergo_font_finder *finder, void *context);

ERGO_END
