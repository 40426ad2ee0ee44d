// Reads which squares of the frame the plain particles light.
#include "shared/post.h"

READS(square_plan);

// Otherwise any may be lit.
bool lists_squares() {
    return read(square_plan).squares.items != 0u;
}

// Its first corner and its last.
ivec4 run_pixels(uint run) {
    ivec2 first = ivec2(uvec2(run, run >> RUN_ROW_SHIFT) % (1u << RUN_ROW_SHIFT));
    return ivec4(first, first + ivec2(run >> RUN_LENGTH_SHIFT, 1)) * SQUARE_PIXELS;
}
