// A frame's targets, and the passes that turn them into a picture (render/post.h).
#ifndef SHARED_POST_H
#define SHARED_POST_H

#include "shared/dispatch.h"

// The group of a compute pass that has an invocation for each pixel.
#define PIXEL_GROUP_WIDTH 32
#define PIXEL_GROUP_HEIGHT 8

// A group of a sparse pass takes a square of pixels, and each invocation a patch of it.
#define SQUARE_PIXELS 64
#define PATCH_WIDTH 4
#define PATCH_HEIGHT 8

TEXTURE(scene, RGBA16F)
TEXTURE(hostile, RGBA16F)
TEXTURE(picture, RGBA8) // as displayed, before it is delivered
TEXTURE(host_picture, RGBA8)
TEXTURE(warm_picture, RGBA8) // stands for the host's framebuffer while a world is created

SOCKET(host_pixels, sampler2D)

// The squares that plain particles light. A particle writes the frame's stamp to the square at its
// top left, in one of four words: plus 1 if it reaches the next square across, and 2 the next down.
// Row 0 stands for all squares.
BUFFER(square_stamps, uvec4, 1, square, WORK)
// The lit ones, and from the end the others.
BUFFER(lit_squares, uint, 1, square, WORK) // a column, and in the high half a row

RECORD(square_work) {
    uvec4 lit_draw, unlit_draw; // indirect: vertices, instances and two zeros
    dispatch_size squares;      // over lit_squares, or with no items over the whole frame
};

BUFFER(square_plan, square_work, ONE, frame, WORK)

SHARED ivec2 squares_in(ivec2 size) {
    return ivec2((size.x + SQUARE_PIXELS - 1) / SQUARE_PIXELS,
                 (size.y + SQUARE_PIXELS - 1) / SQUARE_PIXELS);
}

RECORD(sparse_parameters) {
    uint follows_plan; // that of the squares
};

#define PRESENTS_OVER_HOST 1u
#define PRESENTS_FLIPPED 2u
#define PRESENTS_LIT_SQUARES 4u
#define PRESENTS_UNLIT_SQUARES 8u

RECORD(present_parameters) {
    float exposure, render_scale;
    int glow_cell; // in pixels
    uint flags;
};

#endif
