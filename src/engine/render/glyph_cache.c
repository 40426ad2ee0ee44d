#include "render/glyph_cache.h"

#include "fonts/outline.h"
#include "shared/fixed.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    STRETCH_TEXELS = 2 * OUTLINE_MOST_PIXELS * OUTLINE_MOST_PIXELS,
    TABLE_PLACES = 16384,
    MOST_GLYPHS = TABLE_PLACES * 3 / 4,
    LEAST_STEP = 2, // an em has 2^(step / 2) texels
    MOST_STEP = 18,
};

static const float FINENESS = 1.5f;
static const float MOST_EXTRA_TEXELS = 32; // large text looks sharp without being much finer
static const float HALO_TEXELS = 2.5f;     // that a blurred picture reaches
static const float HALO_STRENGTH = 0.7f;

typedef struct {
    uint64_t font; // 0 in a free place
    int glyph;
    int16_t step, blurred;
} glyph_key;

struct cached_glyph {
    glyph_key key;
    uint first_texel;
    int16_t left, top, width, height;
};

bool glyph_may_show(const glyph_request *request, const frame_constants *frame) {
    const float overhang = 2; // in ems and in glows: ample for accents, swashes and a halo
    float reach = (request->advance + overhang * (request->em.y + request->glow)) * frame->scale;
    vec2 pen = frame_pixel(*frame, request->pen);
    return pen.x > -reach && pen.x < (float)frame->size.x + reach && pen.y > -reach &&
           pen.y < (float)frame->size.y + reach;
}

void glyph_cache_prepare(glyph_cache *cache, atlas *a) {
    cache->atlas = a;
    if (!cache->table)
        cache->table = gpu_allocate(a->buffer->owner, TABLE_PLACES, sizeof *cache->table);
    if (cache->table && cache->stretch.texels == 0)
        atlas_take(a, STRETCH_TEXELS, &cache->stretch);
}

void glyph_cache_empty(glyph_cache *cache) {
    memset(cache->table, 0, TABLE_PLACES * sizeof *cache->table);
    cache->count = 0;
    cache->used = 0;
}

static glyph_key key_of(const glyph_cache *cache, const glyph_request *request, float scale) {
    float pixels = request->em.y * scale,
          texels = fminf(pixels * FINENESS, pixels + MOST_EXTRA_TEXELS);
    if (request->glow > 0)
        texels = fminf(texels, request->em.y / request->glow * HALO_TEXELS);
    int step = int_min((int)ceilf(2 * log2f(fmaxf(texels, 1))), MOST_STEP) - cache->coarseness;
    return (glyph_key){request->font.id, request->glyph, (int16_t)int_max(step, LEAST_STEP),
                       (int16_t)(request->glow > 0)};
}

static float em_texels(glyph_key key) {
    return exp2f((float)key.step / 2);
}

// Its place, or the free one that it would take.
static cached_glyph *place_of(const glyph_cache *cache, glyph_key key) {
    uint64_t mixed = (key.font << 24 ^ (uint64_t)(key.glyph << 8 | key.step << 1 | key.blurred)) *
                     0x9E3779B97F4A7C15u;
    size_t at = (size_t)(mixed >> 40) % TABLE_PLACES;
    while (cache->table[at].key.font && memcmp(&cache->table[at].key, &key, sizeof key) != 0)
        at = (at + 1) % TABLE_PLACES;
    return &cache->table[at];
}

// As white that is premultiplied.
static bool upload(const glyph_cache *cache, const glyph_picture *picture, uint count) {
    uint *texels = malloc(count * sizeof *texels);
    if (!texels)
        return false;
    for (uint i = 0; i < count; i++)
        texels[i] = picture->coverage[i] * 0x01010101u;
    atlas_upload(cache->atlas, cache->stretch.first + cache->used, count, texels);
    free(texels);
    return true;
}

bool glyph_cache_fill(glyph_cache *cache, const font_set *fonts, const glyph_request *request,
                      float scale) {
    glyph_key key = key_of(cache, request, scale);
    cached_glyph *place = place_of(cache, key);
    const loaded_font *font = place->key.font ? NULL : fonts_find(fonts, request->font);
    if (!font)
        return true;
    const font_face *face = &font->face;
    glyph_picture p = outline_picture(&face->glyf, &face->cff, key.glyph,
                                      em_texels(key) * face->unit, key.blurred);
    uint texels = p.coverage ? (uint)(p.width * p.height) : 0;
    bool fits = cache->count < MOST_GLYPHS && texels <= STRETCH_TEXELS - cache->used;
    if (fits) {
        *place = (cached_glyph){.key = key};
        if (texels > 0 && upload(cache, &p, texels))
            *place = (cached_glyph){key,
                                    cache->stretch.first + cache->used,
                                    (int16_t)p.left,
                                    (int16_t)p.top,
                                    (int16_t)p.width,
                                    (int16_t)p.height};
        cache->used += texels;
        cache->count++;
    }
    free(p.coverage);
    return fits;
}

canvas_art glyph_cache_quad(const glyph_cache *cache, const glyph_request *request, float scale) {
    glyph_key key = key_of(cache, request, scale);
    const cached_glyph *g = place_of(cache, key);
    vec2 texel = {request->em.x / em_texels(key), request->em.y / em_texels(key)};
    vec2 half_size = {texel.x * (float)g->width / 2, texel.y * (float)g->height / 2};
    uint size = art_pair(g->width, g->height);
    canvas_art art = {
        .centre = {request->pen.x + texel.x * (float)g->left + half_size.x,
                   request->pen.y + texel.y * (float)g->top + half_size.y},
        .axis = {1, 0},
        .half_size = half_size,
        .flags = ART_ONE_LEVEL | (key.blurred ? ART_ADDITIVE : 0),
        .colour = request->colour,
        .source = {g->first_texel, size, 0, size},
    };
    art.colour.w *= key.blurred ? HALO_STRENGTH : 1;
    return art;
}
