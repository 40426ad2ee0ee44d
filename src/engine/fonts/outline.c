#include "fonts/outline.h"

#include "shared/fixed.h"

#include <stb/stb_truetype.h>

#include <math.h>
#include <stdlib.h>

static const float FLATNESS_PIXELS = 0.2f;

typedef struct {
    stbtt_vertex *vertices; // to free
    int count;
    ivec2 low, high; // with y up; it holds the curves' control points, and so the curves
} outline;

static void enclose(outline *o, int x, int y) {
    o->low = ivec2(int_min(o->low.x, x), int_min(o->low.y, y));
    o->high = ivec2(int_max(o->high.x, x), int_max(o->high.y, y));
}

// The font that it is given has just what it needs for one shape. It writes to none of that.
static int read_shape(const glyf_tables *glyf, const cff_tables *cff, int glyph,
                      stbtt_vertex **vertices) {
    if (cff->whole.size > 0) {
        uint8_t flat[CFF_FLAT_BYTES];
        stbtt__buf program = {flat, 0, (int)cff_flatten(cff, glyph, flat)};
        stbtt_fontinfo font = {.cff = program, .charstrings = program};
        return program.size > 0 ? stbtt_GetGlyphShape(&font, 0, vertices) : 0;
    }
    stbtt_fontinfo font = {
        .data = (unsigned char *)glyf->file.bytes,
        .numGlyphs = glyf->glyph_count,
        .loca = (int)(glyf->places.bytes - glyf->file.bytes),
        .glyf = (int)(glyf->outlines.bytes - glyf->file.bytes),
        .indexToLocFormat = glyf->long_places,
    };
    return glyf_is_sound(glyf, glyph) ? stbtt_GetGlyphShape(&font, glyph, vertices) : 0;
}

static outline read_outline(const glyf_tables *glyf, const cff_tables *cff, int glyph) {
    outline o = {.low = {INT16_MAX, INT16_MAX}, .high = {INT16_MIN, INT16_MIN}};
    o.count = read_shape(glyf, cff, glyph, &o.vertices);
    if (o.count > 0 && o.vertices[0].type != STBTT_vmove)
        o.count = 0;
    for (int i = 0; i < o.count; i++) {
        const stbtt_vertex *v = &o.vertices[i];
        enclose(&o, v->x, v->y);
        if (v->type == STBTT_vcurve || v->type == STBTT_vcubic)
            enclose(&o, v->cx, v->cy);
        if (v->type == STBTT_vcubic)
            enclose(&o, v->cx1, v->cy1);
    }
    return o;
}

float outline_top(const glyf_tables *glyf, const cff_tables *cff, int glyph) {
    outline o = read_outline(glyf, cff, glyph);
    free(o.vertices);
    return o.count > 0 ? (float)o.high.y : 0;
}

// Weighs each pixel and its two neighbours as 1, 2, 1. The ends are clear, and stay so.
static void blur_line(unsigned char *line, size_t count, size_t stride) {
    int before = 0;
    for (size_t i = 1; i + 1 < count; i++) {
        int own = line[i * stride];
        line[i * stride] = (unsigned char)((before + 2 * own + line[(i + 1) * stride] + 2) / 4);
        before = own;
    }
}

static void blur(const glyph_picture *p) {
    size_t width = (size_t)p->width, height = (size_t)p->height;
    for (size_t y = 0; y < height; y++)
        blur_line(p->coverage + y * width, width, 1);
    for (size_t x = 0; x < width; x++)
        blur_line(p->coverage + x, height, width);
}

glyph_picture outline_picture(const glyf_tables *glyf, const cff_tables *cff, int glyph,
                              float scale, bool blurred) {
    const int blurs = blurred ? 2 : 0, edge = 1 + blurs;
    outline o = read_outline(glyf, cff, glyph);
    glyph_picture p = {.left = (int)floorf((float)o.low.x * scale) - edge,
                       .top = (int)floorf((float)-o.high.y * scale) - edge};
    p.width = (int)ceilf((float)o.high.x * scale) + edge - p.left;
    p.height = (int)ceilf((float)-o.low.y * scale) + edge - p.top;
    if (o.count > 0 && p.width <= OUTLINE_MOST_PIXELS && p.height <= OUTLINE_MOST_PIXELS)
        p.coverage = calloc((size_t)p.width, (size_t)p.height);
    if (p.coverage) {
        stbtt__bitmap bitmap = {p.width, p.height, p.width, p.coverage};
        stbtt_Rasterize(&bitmap, FLATNESS_PIXELS, o.vertices, o.count, scale, scale, 0, 0, p.left,
                        p.top, true, NULL);
        for (int i = 0; i < blurs; i++)
            blur(&p);
    }
    free(o.vertices);
    return p;
}
