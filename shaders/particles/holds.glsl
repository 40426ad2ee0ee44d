// Reads which slots are held.
#include "particles/bits.glsl"

READS(particle_holds);

block_bits holds_of(uint block) {
    return block_bits(fetch(particle_holds, block * HOLD_ROWS),
                      fetch(particle_holds, block * HOLD_ROWS + 1u));
}

bool is_held(uint slot) {
    uvec4 row = fetch(particle_holds, slot / 128u) >> (slot % 32u);
    return any(
        notEqual(row & uvec4(equal(uvec4(slot / 32u % 4u), uvec4(0u, 1u, 2u, 3u))), uvec4(0u)));
}
