// Reads which particles get a quad.
#include "particles/bits.glsl"
#include "shared/streak.h"

READS(streak_marks);

block_bits marks_of(uint block) {
    return block_bits(fetch(streak_marks, (block + 1u) * HOLD_ROWS),
                      fetch(streak_marks, (block + 1u) * HOLD_ROWS + 1u));
}
