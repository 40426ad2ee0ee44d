// The fixed-function state that a compatibility context has beyond a core one, as far as it still
// acts on shaders' pixels or on uploads. GLFW and SDL make such a context unless told otherwise.
// In a core context these calls do nothing.
#pragma once

#include "gpu/gpu.h"

enum {
    LEGACY_SWITCHES = 2,
    LEGACY_TRANSFERS = 9,
};

typedef struct {
    GLboolean switches[LEGACY_SWITCHES];
    GLint clamping;
} legacy_raster;

typedef struct {
    GLfloat values[LEGACY_TRANSFERS];
} legacy_transfer;

// Each `suspend` makes the state as in a core context, and returns the host's.
legacy_raster legacy_raster_suspend(const gpu *g);
void legacy_raster_restore(const gpu *g, const legacy_raster *host);
legacy_transfer legacy_transfer_suspend(const gpu *g);
void legacy_transfer_restore(const gpu *g, const legacy_transfer *host);
