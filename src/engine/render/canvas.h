// The queue of the host's sprites, lines, shapes and text. Each is one quad, or one for each
// character, and neighbours of one kind share a draw call. So do small ones of any built-in kinds.
#pragma once

#include "art/sheets.h"
#include "render/glyph_cache.h"
#include "render/post.h"
#include "shared/canvas.h"
#include "shared/frame.h"

#include <ergo/draw.h>

enum {
    CANVAS_HOST_ITEMS = 65536,
    CANVAS_ITEMS = CANVAS_HOST_ITEMS + 16384, // with room for regions and the hitbox view
    CANVAS_FIRST_GLYPH = ' ',
    CANVAS_GLYPHS = 225, // to the end of Latin-1, then the box
};

typedef uint canvas_kind;

typedef struct {
    uint8_t layer, kind;
    bool is_request; // for a glyph of a loaded font, which will be art
    bool is_blank;   // it is there to make the shader of its kind run
} canvas_label;

typedef union {
    canvas_item item;
    canvas_art art;
    glyph_request request;
} canvas_entry;

typedef struct {
    canvas_entry *items, *sorted_items;
    canvas_label *labels, *sorted_labels;
    int count;
    int limit;
    int layer_starts[ERGO_LAYERS + 1]; // in the sorted arrays
    int drawn;                         // of those
    uint8_t glyph_strokes[CANVAS_GLYPHS];
    gpu_resource *buffer;
    gpu_pass *passes[CANVAS_KINDS];
} canvas;

void canvas_create(canvas *c, gpu *g);
void canvas_create_art(canvas *c, gpu *g);    // before any of that kind is added
void canvas_upload_glyphs(canvas *c, gpu *g); // before any text is added

// These take checked descriptors, and fill in their defaults. They return false, and add nothing,
// when the queue has no room.
bool canvas_add_sprite(canvas *c, const ergo_sprite *sprite, const sprite_sheet *s,
                       ergo_rectangle part);
bool canvas_add_line(canvas *c, const ergo_line *line);
bool canvas_add_shape(canvas *c, const ergo_shape *shape);
bool canvas_add_triangle(canvas *c, const ergo_triangle *triangle);

// Text is as fonts/shaping.h leaves it, and its font is loaded or built in. For text that the
// built-in font has all of, or to measure in it, `fonts` may be NULL.
bool canvas_add_text(canvas *c, const font_set *fonts, const ergo_text *text);
float canvas_text_width(const font_set *fonts, const ergo_text *text);

// Whether the built-in font has a character, or has no need of a picture for it.
bool canvas_has_character(uint32_t character);

// Whether it is drawn from the atlas, which must then hold its sheet.
bool canvas_sprite_is_own(const ergo_sprite *sprite);

// Take the sprites of a sheet, or the characters of a font, out of the queue.
void canvas_drop_sheet(canvas *c, const sprite_sheet *s);
void canvas_drop_font(canvas *c, ergo_font font);

// Adds an invisible item of each built-in kind.
void canvas_add_blanks(canvas *c, ergo_layer layer);

// Lets the renderer's own items use the room beyond the host's, until the next upload.
void canvas_open_reserve(canvas *c);

// Turns the requests into art, before an upload. `frames` take each layer's units to pixels, and
// are NULL for a layer that is not drawn.
void canvas_place_glyphs(canvas *c, glyph_cache *cache, const font_set *fonts,
                         const frame_constants *const frames[ERGO_LAYERS]);

// Sends the queue to the GPU for canvas_draw_under, and empties it.
void canvas_upload(canvas *c, unsigned layers);

// Whether the last upload had anything on these layers.
bool canvas_has(const canvas *c, ergo_layer first, ergo_layer last);

// Draws what is still to be drawn of the layers under this one, which may be ERGO_LAYERS. They go
// into the bound target, which from ERGO_LAYER_SHIP on is the host's framebuffer.
void canvas_draw_under(canvas *c, post *p, ergo_layer layer, const frame_constants *frame);

// For canvas_items.c and canvas_text.c. The first two fail when the items do not fit.
canvas_entry *canvas_extend(canvas *c, ergo_layer layer, canvas_kind kind, size_t count);
bool canvas_add(canvas *c, ergo_layer layer, canvas_kind kind, canvas_entry entry);
