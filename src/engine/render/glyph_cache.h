// The pictures of the loaded fonts' glyphs, in one stretch of the atlas.
//
// How large a character is on the screen is known only when its frame is drawn, so the canvas holds
// a request until then. A picture is made at the next size up on a ladder, 1.5 to 2.1 times as fine
// as the screen, where one filtered sample is close to the pixel's true coverage. When the stretch
// is full it starts again; and a frame that needs more than all of it gets coarser pictures. So
// do the frames after it until they have less text, or each would make all its pictures again.
#pragma once

#include "art/atlas.h"
#include "fonts/fonts.h"
#include "shared/canvas.h"
#include "shared/frame.h"

// In its layer's units.
typedef struct {
    ergo_font font;
    int glyph;
    float glow; // if it is the glyph's halo, how far that reaches
    vec2 pen;   // on the baseline
    vec2 em;    // across and down
    vec4 colour;
    float advance;
} glyph_request;

// False if it is surely out of view, and so needs no picture.
bool glyph_may_show(const glyph_request *request, const frame_constants *frame);

typedef struct cached_glyph cached_glyph;

// It starts as zeros.
typedef struct {
    atlas *atlas;
    atlas_stretch stretch;
    cached_glyph *table;
    int count;
    uint used;           // texels
    int coarseness;      // steps down the ladder
    float overfull_area; // of the text on the screen when it last had no room
} glyph_cache;

// Takes its memory, unless it has. A failure is left for gpu_check.
void glyph_cache_prepare(glyph_cache *cache, atlas *a);

// `scale` is in pixels for each of the layer's units. The first makes the picture, and returns
// false if there is no room. The second gives the quad, which is empty if there is no picture.
bool glyph_cache_fill(glyph_cache *cache, const font_set *fonts, const glyph_request *request,
                      float scale);
canvas_art glyph_cache_quad(const glyph_cache *cache, const glyph_request *request, float scale);

void glyph_cache_empty(glyph_cache *cache);
