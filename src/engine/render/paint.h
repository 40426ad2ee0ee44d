// The GL state that the drawing passes rely on, and small helpers that they share. Every draw
// blends premultiplied light into one target, within a scissor box; nothing else of the pipeline is
// used.
#pragma once

#include "gpu/gpu.h"
#include "shared/post.h"

#include <ergo/world.h>

#include <string.h>

enum {
    PAINT_SWITCHES = 23,
    PAINT_OUTPUTS = 2,
    PAINT_DRAW_BUFFERS = 8, // all that GL promises
};

// What paint_begin turns off.
extern const GLenum paint_switches[PAINT_SWITCHES];

// Undoes whatever the host may have set that would change a draw, and turns on premultiplied
// blending.
void paint_begin(gpu *g);

// Lets draws blend into a second attachment too.
void paint_second_output(gpu *g, bool on);

// Leaves `framebuffer` bound with a full viewport, and blending and the scissor test off.
void paint_end(gpu *g, unsigned framebuffer);

// Draws only to the pixels from xy up to but not including zw, in the bound framebuffer's own rows.
void paint_within(gpu *g, ivec4 pixels);
void paint_anywhere(gpu *g);

// Fills a texture from tightly packed RGBA, whatever the host's unpacking.
void paint_upload(gpu_resource *texture, GLenum type, const void *texels);

// All of it, or its first `size` texels each way.
void paint_clear_texture(gpu_resource *texture);
void paint_clear_corner(gpu_resource *texture, ivec2 size);

// A cleared texture with a texel for each square of `side` pixels. NULL after a failure.
gpu_resource *paint_texture(gpu *g, gpu_id id, int width, int height, int side);

// Runs a pass that includes render/common/pixel.glsl.
void paint_each_pixel(gpu_pass *pass, int width, int height);

// Runs one that includes render/common/sparse.glsl: over an image, or as square_plan says.
void paint_sparsely(gpu_pass *pass, const gpu_resource *image);
void paint_lit_squares(gpu *g, gpu_pass *pass, bool wipes);

// Runs a pass with render/common/screen.vert, without blending.
void paint_replace(gpu *g, gpu_pass *pass);

gpu_pass *paint_pass(gpu *g, const char *name, const char *vertex, const char *fragment);

enum {
    QUAD_VERTICES = 6
};

// All zeros is white.
static inline vec4 paint_colour(ergo_rgba colour) {
    bool unset = colour.r == 0 && colour.g == 0 && colour.b == 0 && colour.a == 0;
    return unset ? vec4(1, 1, 1, 1) : vec4(colour.r, colour.g, colour.b, colour.a);
}

static inline int divide_up(int value, int divisor) {
    return (value + divisor - 1) / divisor;
}
