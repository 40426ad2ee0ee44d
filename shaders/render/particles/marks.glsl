// Reads which particles are large.
#include "shared/streak.h"

READS(streak_marks);

// How many of the first `slots` of a block are marked.
uint marks_before(uint block, uint slots) {
    ivec4 count = ivec4(0);
    for (uint row = 0u; row < MARK_ROWS_IN_BLOCK; row++) {
        uvec4 marks = fetch(streak_marks, block * MARK_ROWS_IN_BLOCK + row);
        ivec4 bits = clamp(int(slots) - int(row * 128u) - ivec4(0, 32, 64, 96), 0, 32);
        uvec4 mask = (uvec4(1u) << (bits & 31)) - 1u;
        count += bitCount(mix(marks & mask, marks, equal(bits, ivec4(32))));
    }
    return uint(count.x + count.y + count.z + count.w);
}
