// The fonts that a world has loaded, in the order in which they are tried for a missing character.
#pragma once

#include "fonts/face.h"

#include <ergo/fonts.h>

typedef struct {
    ergo_font handle;
    void *file; // owned
    font_face face;
    bool is_fallback;
} loaded_font;

// It starts as zeros.
typedef struct {
    loaded_font fonts[ERGO_MAX_FONTS];
    int count;
    uint64_t loads; // so far
} font_set;

void fonts_destroy(font_set *set);

// A failure changes nothing.
ergo_code fonts_load(font_set *set, const ergo_font_desc *desc, ergo_font *font, ergo_error *error);
void fonts_unload(font_set *set, const loaded_font *font);

// NULL unless it is loaded. It lasts until any is unloaded.
const loaded_font *fonts_find(const font_set *set, ergo_font font);

typedef struct {
    const loaded_font *font; // NULL if none has the character
    int glyph;
} font_glyph;

// From `first`, which may be NULL, or else from a fallback.
font_glyph fonts_glyph(const font_set *set, const loaded_font *first, uint32_t character);
