// The host's raster state, kept while a frame is drawn. It covers all that paint.h and post.h set,
// so those touch only viewport 0 and the blending of the first PAINT_OUTPUTS draw buffers.
#pragma once

#include "render/legacy_state.h"
#include "render/paint.h"

typedef struct {
    GLboolean enabled;
    GLint equations[2], factors[4];
} host_blending;

typedef struct {
    GLint draw_framebuffer, read_framebuffer;
    GLfloat viewport[4];
    GLint scissor[4];
    GLboolean scissors;
    host_blending blending[PAINT_OUTPUTS];
    GLboolean colour_masks[PAINT_DRAW_BUFFERS][4];
    GLint clip_origin, clip_depth, provoking_vertex;
    GLint polygon_modes[2]; // a legacy context has one for each face
    GLboolean switches[PAINT_SWITCHES];
    legacy_raster legacy;
} host_raster;

// These also borrow and give back the host's bindings, and suspend its legacy state.
host_raster host_raster_save(gpu *g);
void host_raster_restore(gpu *g, const host_raster *host);
