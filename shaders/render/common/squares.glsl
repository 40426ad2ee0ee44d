// Reads which squares of the frame the plain particles light.
#include "shared/post.h"

READS(square_plan);
READS(lit_squares);

// Otherwise any may be lit.
bool lists_squares() {
    return read(square_plan).squares.items != 0u;
}

ivec2 lit_square(uint index) {
    uint square = fetch(lit_squares, index);
    return ivec2(square & 0xFFFFu, square >> 16);
}
