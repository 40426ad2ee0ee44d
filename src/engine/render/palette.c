#include "render/palette.h"

// Each row adds up to 1, so greys stay grey. They come from a search for the mix that puts the
// nearest two of the built-in hues furthest apart for a simulated viewer, with none too dark.
static const float mixes[][3][3] = {
    [ERGO_PALETTE_USUAL] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    [ERGO_PALETTE_DEUTERANOPIA] = {{0.7f, 0.33f, -0.03f},
                                   {0.47f, 0.53f, 0},
                                   {0.25f, -0.18f, 0.93f}},
    [ERGO_PALETTE_PROTANOPIA] = {{0.75f, 0.05f, 0.2f},
                                 {0.51f, 0.44f, 0.05f},
                                 {0.49f, -0.42f, 0.93f}},
    [ERGO_PALETTE_TRITANOPIA] = {{0.87f, -0.16f, 0.29f}, {-0.03f, 0.4f, 0.63f}, {0, 0.58f, 0.42f}},
};

static vec4 row(const float shares[3]) {
    return vec4(shares[0], shares[1], shares[2], 0);
}

void palette_apply(frame_constants *frame, ergo_palette palette) {
    if ((unsigned)palette > ERGO_PALETTE_TRITANOPIA)
        palette = ERGO_PALETTE_USUAL;
    frame->palette_red = row(mixes[palette][0]);
    frame->palette_green = row(mixes[palette][1]);
    frame->palette_blue = row(mixes[palette][2]);
}
