#include "palette.h"

#include <math.h>

enum {
    STOP_COUNT = 5
};

// The stops lean to a neighbouring hue as they darken or pale, as real light does: plain scaling
// would turn yellow olive and red pink.
static const unsigned SCALES[HUE_COUNT][STOP_COUNT] = {
    {0x1c0006, 0x94001c, 0xff1424, 0xff7866, 0xffffff}, // red
    {0x1e0700, 0xa82e00, 0xff7400, 0xffbc50, 0xffffff}, // orange
    {0x1e1200, 0xb07400, 0xffdc00, 0xfff468, 0xffffff}, // yellow
    {0x0a1a00, 0x449400, 0x9cf800, 0xd6ff68, 0xffffff}, // lime
    {0x001a08, 0x00802c, 0x08e830, 0x80ff80, 0xffffff}, // green
    {0x001816, 0x007c6c, 0x00e4a8, 0x70ffd4, 0xffffff}, // teal
    {0x00121e, 0x006ca8, 0x00ccff, 0x70f0ff, 0xffffff}, // cyan
    {0x020420, 0x0c20b0, 0x1858ff, 0x60acff, 0xffffff}, // blue
    {0x0a0220, 0x420ca8, 0x8428ff, 0xb884ff, 0xffffff}, // violet
    {0x18001c, 0x84009c, 0xf010f0, 0xff7cff, 0xffffff}, // magenta
    {0x1e0210, 0xac1460, 0xff4c9c, 0xff9cc4, 0xffffff}, // pink
    {0x0e0f16, 0x646a80, 0xc0c6d8, 0xe4e8f4, 0xffffff}, // white
};

static float channel(const unsigned stops[2], int shift, float fraction) {
    float from = (float)(stops[0] >> shift & 0xff), to = (float)(stops[1] >> shift & 0xff);
    return (from + (to - from) * fraction) / 255;
}

colour palette_colour(int hue, float heat) {
    float position = (fminf(fmaxf(heat, -1), 1) + 1) / 2 * (STOP_COUNT - 1);
    float first = fminf(floorf(position), STOP_COUNT - 2), fraction = position - first;
    const unsigned *stops = &SCALES[hue][(int)first];
    return (colour){channel(stops, 16, fraction), channel(stops, 8, fraction),
                    channel(stops, 0, fraction)};
}
