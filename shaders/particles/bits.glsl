// A bit for each slot of a block, in two rows.
#include "shared/particle.h"

struct block_bits {
    uvec4 low, high;
};

int sum_of(ivec4 parts) {
    return parts[0] + parts[1] + parts[2] + parts[3];
}

uint count_bits(block_bits bits) {
    return uint(sum_of(bitCount(bits.low) + bitCount(bits.high)));
}

uvec4 bits_below(int slot) {
    ivec4 count = clamp(slot - ivec4(0, 32, 64, 96), 0, 32);
    return mix((uvec4(1u) << (count & 31)) - 1u, uvec4(~0u), equal(count, ivec4(32)));
}

// How many of the first `slots` are set.
uint count_before(block_bits bits, uint slots) {
    return count_bits(
        block_bits(bits.low & bits_below(int(slots)), bits.high & bits_below(int(slots) - 128)));
}

// The slot of the clear bit that has `earlier` clear ones before it.
uint find_clear(block_bits bits, uint earlier) {
    int left = int(earlier);
    int in_low = sum_of(bitCount(~bits.low));
    uvec4 row = left < in_low ? ~bits.low : ~bits.high;
    uint slot = left < in_low ? 0u : 128u;
    left -= left < in_low ? 0 : in_low;

    int in_pair = bitCount(row[0]) + bitCount(row[1]);
    uvec2 pair = left < in_pair ? row.xy : row.zw;
    slot += left < in_pair ? 0u : 64u;
    left -= left < in_pair ? 0 : in_pair;

    int in_word = bitCount(pair[0]);
    uint word = left < in_word ? pair[0] : pair[1];
    slot += left < in_word ? 0u : 32u;
    left -= left < in_word ? 0 : in_word;

    for (uint width = 16u; width != 0u; width >>= 1) {
        int in_half = bitCount(word & ((1u << width) - 1u));
        uint skipped = left < in_half ? 0u : width;
        left -= left < in_half ? 0 : in_half;
        word >>= skipped;
        slot += skipped;
    }
    return slot;
}
