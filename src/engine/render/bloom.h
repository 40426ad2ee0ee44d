// The glow round bright things, and the shade round hostile bullets.
//
// Both are a sum of five blurs, or bands, each twice as wide as the last. The widest spans about
// the same share of the picture at any resolution. Four passes make them, whatever the size:
//
//   gather  averages the targets over cells of 2, 4 or more pixels
//   shrink  makes copies of that at a half and at an eighth of its size
//   halo    adds up the three widest bands, at a quarter of its size
//   glow    adds the other two, and compresses the sum
#pragma once

#include "render/paint.h"
#include "shared/bloom.h"

typedef enum {
    BLOOM_OF_SCENE,
    BLOOM_OF_LAYERS, // the scene and the hostile target
    BLOOM_OF_ART,    // those, with own art in the scene
    BLOOM_SOURCES,
} bloom_source;

typedef struct {
    gpu *gpu;
    bloom_constants constants;
    ivec4 gathered; // the fine texels that may not be zero
    gpu_resource *fine, *middle, *coarse, *halo, *glow;
    gpu_pass *gathers[BLOOM_SOURCES], *shrink, *add_halo, *add_glow;
} bloom;

void bloom_create(bloom *b, gpu *g);
void bloom_create_art(bloom *b); // before BLOOM_OF_ART
void bloom_resize(bloom *b, int width, int height);

// Fills the part of `glow` that shows in `window`. `shade` runs from 0 to 1.
void bloom_run(bloom *b, bloom_source source, gpu_resource *hostile, ivec4 window, float gain,
               float shade);
