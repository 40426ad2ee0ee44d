// The room in the buffer `atlas` (shared/art.h). A picture takes the first gap that is long enough,
// and the buffer doubles when there is none, so the cost of a load is that of its own texels.
#pragma once

#include "gpu/gpu.h"

#include <ergo/art.h>

enum {
    ATLAS_STRETCHES = ERGO_MAX_SHEETS + 2 // with a reload's second picture, and the glyphs
};

// It has no texels until it is taken.
typedef struct {
    uint first, texels;
} atlas_stretch;

typedef struct {
    gpu_resource *buffer;
    atlas_stretch taken[ATLAS_STRETCHES]; // in order
    int count;
} atlas;

void atlas_create(atlas *a, gpu *g);

// A failure changes nothing, and is left for gpu_check.
bool atlas_take(atlas *a, uint texels, atlas_stretch *stretch);
void atlas_give_back(atlas *a, atlas_stretch stretch);

void atlas_upload(atlas *a, uint first, uint count, const void *texels);
