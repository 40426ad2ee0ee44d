// The canvas's queue.
#include "render/canvas.h"

#include "render/paint.h"

_Static_assert(sizeof(canvas_entry) == sizeof(canvas_item), "they share a buffer");

void canvas_create(canvas *c, gpu *g) {
    const char *name = "draw/canvas", *vertex = "render/canvas/item.vert";
    gpu_provide(g, PER_CANVAS_ITEM, CANVAS_ITEMS);
    *c = (canvas){
        .items = gpu_allocate(g, CANVAS_ITEMS, sizeof *c->items),
        .sorted_items = gpu_allocate(g, CANVAS_ITEMS, sizeof *c->items),
        .labels = gpu_allocate(g, CANVAS_ITEMS, sizeof *c->labels),
        .sorted_labels = gpu_allocate(g, CANVAS_ITEMS, sizeof *c->labels),
        .limit = CANVAS_HOST_ITEMS,
        .buffer = gpu_get(g, BUFFER_CANVAS),
        .passes[CANVAS_SHAPE] = paint_pass(g, name, vertex, "render/canvas/shape.frag"),
        .passes[CANVAS_GLYPH] = paint_pass(g, name, vertex, "render/canvas/glyph.frag"),
        .passes[CANVAS_SPRITE] = paint_pass(g, name, vertex, "render/canvas/sprite.frag"),
        .passes[CANVAS_MIXED] = paint_pass(g, name, vertex, "render/canvas/mixed.frag"),
    };
}

void canvas_create_art(canvas *c, gpu *g) {
    c->passes[CANVAS_ART] =
        paint_pass(g, "draw/canvas", "render/canvas/art.vert", "render/canvas/art.frag");
}

canvas_entry *canvas_extend(canvas *c, ergo_layer layer, canvas_kind kind, size_t count) {
    if (count > (size_t)(c->limit - c->count))
        return NULL;
    canvas_entry *first = &c->items[c->count];
    for (size_t i = 0; i < count; i++)
        c->labels[c->count++] = (canvas_label){(uint8_t)layer, .kind = (uint8_t)kind};
    return first;
}

bool canvas_add(canvas *c, ergo_layer layer, canvas_kind kind, canvas_entry entry) {
    canvas_entry *place = canvas_extend(c, layer, kind, 1);
    if (place)
        *place = entry;
    return place != NULL;
}

// An entry is marked for this by a layer that does not exist.
static void drop_marked(canvas *c) {
    int kept = 0;
    for (int i = 0; i < c->count; i++) {
        c->labels[kept] = c->labels[i];
        c->items[kept] = c->items[i];
        kept += c->labels[i].layer != ERGO_LAYERS;
    }
    c->count = kept;
}

void canvas_drop_sheet(canvas *c, const sprite_sheet *s) {
    for (int i = 0; i < c->count; i++)
        if (c->labels[i].kind == CANVAS_ART && !c->labels[i].is_request &&
            c->items[i].art.source.first_texel == s->stretch.first)
            c->labels[i].layer = ERGO_LAYERS;
    drop_marked(c);
}

void canvas_drop_font(canvas *c, ergo_font font) {
    for (int i = 0; i < c->count; i++)
        if (c->labels[i].is_request && c->items[i].request.font.id == font.id)
            c->labels[i].layer = ERGO_LAYERS;
    drop_marked(c);
}

void canvas_add_blanks(canvas *c, ergo_layer layer) {
    for (canvas_kind kind = 0; kind < CANVAS_ART; kind++)
        if (canvas_add(c, layer, kind, (canvas_entry){0}))
            c->labels[c->count - 1].is_blank = true;
}

void canvas_open_reserve(canvas *c) {
    c->limit = CANVAS_ITEMS;
}

// That of the item's layer, if it is a request and that layer is drawn.
static const frame_constants *frame_due(const canvas *c, int i,
                                        const frame_constants *const frames[ERGO_LAYERS]) {
    return c->labels[i].is_request ? frames[c->labels[i].layer] : NULL;
}

static bool fill_cache(const canvas *c, glyph_cache *cache, const font_set *fonts,
                       const frame_constants *const frames[ERGO_LAYERS]) {
    for (int i = 0; i < c->count; i++) {
        const frame_constants *frame = frame_due(c, i, frames);
        if (frame && glyph_may_show(&c->items[i].request, frame) &&
            !glyph_cache_fill(cache, fonts, &c->items[i].request, frame->scale))
            return false;
    }
    return true;
}

// In square pixels.
static float text_area(const canvas *c, const frame_constants *const frames[ERGO_LAYERS]) {
    float area = 0;
    for (int i = 0; i < c->count; i++) {
        const frame_constants *frame = frame_due(c, i, frames);
        const glyph_request *request = &c->items[i].request;
        if (frame && glyph_may_show(request, frame))
            area += request->em.x * request->em.y * frame->scale * frame->scale;
    }
    return area;
}

void canvas_place_glyphs(canvas *c, glyph_cache *cache, const font_set *fonts,
                         const frame_constants *const frames[ERGO_LAYERS]) {
    const int most_tries = 16;
    const float relief = 0.75f; // of the text that overfilled the cache
    float area = cache->coarseness > 0 ? text_area(c, frames) : 0;
    if (area > 0 && area < relief * cache->overfull_area)
        cache->coarseness = 0;
    for (int tries = 0; !fill_cache(c, cache, fonts, frames) && tries < most_tries; tries++) {
        glyph_cache_empty(cache);
        cache->coarseness = tries;
        cache->overfull_area = text_area(c, frames);
    }
    for (int i = 0; i < c->count; i++) {
        const frame_constants *frame = frame_due(c, i, frames);
        if (frame)
            c->items[i].art = glyph_cache_quad(cache, &c->items[i].request, frame->scale);
    }
}

void canvas_upload(canvas *c, unsigned layers) {
    int places[ERGO_LAYERS + 1] = {0};
    for (int i = 0; i < c->count; i++)
        places[c->labels[i].layer + 1] += (int)(layers >> c->labels[i].layer & 1);
    for (int layer = 0; layer < ERGO_LAYERS; layer++)
        places[layer + 1] += places[layer];
    memcpy(c->layer_starts, places, sizeof places);
    int kept = 0;
    for (int i = 0; i < c->count; i++) {
        if (!(layers >> c->labels[i].layer & 1)) {
            c->labels[kept] = c->labels[i];
            c->items[kept++] = c->items[i];
            continue;
        }
        int place = places[c->labels[i].layer]++;
        c->sorted_items[place] = c->items[i];
        c->sorted_labels[place] = c->labels[i];
        if (c->labels[i].kind != CANVAS_ART)
            c->sorted_items[place].item.side |= (uint)c->labels[i].kind << CANVAS_KIND_SHIFT;
    }
    gpu_upload(c->buffer, 0, (size_t)(c->count - kept) * sizeof *c->items, c->sorted_items);
    c->count = kept;
    c->limit = CANVAS_HOST_ITEMS;
    c->drawn = 0;
}

bool canvas_has(const canvas *c, ergo_layer first, ergo_layer last) {
    return c->layer_starts[last + 1] > c->layer_starts[first];
}
