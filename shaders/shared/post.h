// A frame's targets, and the passes that turn them into a picture (render/post.h).
#ifndef SHARED_POST_H
#define SHARED_POST_H

#include "shared/dispatch.h"

// The group of a compute pass that has an invocation for each pixel. A wide one reads memory in
// long runs.
#define PIXEL_GROUP_WIDTH 128
#define PIXEL_GROUP_HEIGHT 2

// An invocation of a sparse pass takes a patch of pixels, which is half a square.
#define SQUARE_PIXELS 8
#define PATCH_WIDTH 4
#define PATCH_HEIGHT 8
#define GROUP_PATCHES_ACROSS 128
#define GROUP_PATCHES_DOWN 1

TEXTURE(scene, RGBA16F)
TEXTURE(hostile, RGBA16F)
TEXTURE(packed_hostile, RGBA8) // render/common/packing.glsl
TEXTURE(picture, RGBA8)        // as displayed, before it is delivered
TEXTURE(host_picture, RGBA8)
TEXTURE(warm_picture, RGBA8) // stands for the host's framebuffer while a world is created

SOCKET(host_pixels, sampler2D)

// A bit for each square that plain particles light, in whole words for each row. They follow a word
// that stands for all squares.
BUFFER(square_bits, uint, 1, square_word, WORK)
BUFFER(lit_squares, uint, 1, square, WORK) // as runs of one

// Runs of lit squares along a row. Each has a column, a row and a length.
BUFFER(square_runs, uint, 1, square, WORK)
#define RUN_ROW_SHIFT 12
#define RUN_LENGTH_SHIFT 24

RECORD(square_work) {
    // Indirect: vertices, instances and two zeros. The runs, or one quad for the whole frame.
    uvec4 lit_draw;
    // The same, if the runs are few enough to go over a cheaper draw of the whole frame; and that.
    uvec4 over_draw, under_draw;
    dispatch_size squares; // over lit_squares, or with no items over the whole frame
};

BUFFER(square_plan, square_work, ONE, frame, WORK)

SHARED ivec2 squares_in(ivec2 size) {
    return ivec2((size.x + SQUARE_PIXELS - 1) / SQUARE_PIXELS,
                 (size.y + SQUARE_PIXELS - 1) / SQUARE_PIXELS);
}

SHARED ivec2 square_words_in(ivec2 size) {
    ivec2 squares = squares_in(size);
    return ivec2((squares.x + 31) / 32, squares.y);
}

// For a sparse pass over all of a frame.
SHARED ivec2 patch_groups_in(ivec2 size) {
    const int across = GROUP_PATCHES_ACROSS * PATCH_WIDTH, down = GROUP_PATCHES_DOWN * PATCH_HEIGHT;
    return ivec2((size.x + across - 1) / across, (size.y + down - 1) / down);
}

RECORD(sparse_parameters) {
    uint follows_plan; // that of the squares
    uint wipes;        // each patch, before it visits any pixel
};

#define PRESENTS_OVER_HOST 1u
#define PRESENTS_FLIPPED 2u
#define PRESENTS_LIT_SQUARES 4u
#define PRESENTS_FEW_SQUARES 8u // with that, over_draw
#define PRESENTS_PACKED 16u

RECORD(present_parameters) {
    float exposure, render_scale;
    int glow_cell; // in pixels
    uint flags;
};

#endif
