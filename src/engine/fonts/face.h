// One font of a TrueType or OpenType file: its characters, their measures and their pictures.
//
// stb_truetype turns outlines into pixels, but trusts every offset in a file. So it never opens
// one. The tables are found here, with checked reads, and it is shown only an outline that has just
// been checked (glyf.h, cff.h). A damaged table refuses the font; a damaged glyph is blank.
#pragma once

#include "fonts/cff.h"
#include "fonts/glyf.h"

#include <ergo/error.h>

// Lengths are in ems.
typedef struct {
    font_span characters, advances, kerning;
    glyf_tables glyf; // it has this or `cff`
    cff_tables cff;
    int glyph_count;
    float unit; // of its outlines
    float cap_height, line_height;
} font_face;

// It points into `file`. `name` is for messages.
ergo_code face_open(font_face *face, font_span file, int index, const char *name,
                    ergo_error *error);

// 0, the glyph for what is missing, if it has none.
int face_glyph(const font_face *face, uint32_t character);
float face_advance(const font_face *face, int glyph);
float face_kerning(const font_face *face, int glyph, int next);
