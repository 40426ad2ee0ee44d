// Reads marks. Writes each word's count of earlier marks in its block, and each block's total.
#include "gpu/taken_marks.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(extent);
READS(marks);
WRITES(word_offsets);
WRITES(block_sums);

void main() {
    uint block = gl_GlobalInvocationID.x;
    uint end = min((block + 1u) * BLOCK_ITEMS, read(extent).words.items);
    if (block * BLOCK_ITEMS >= end)
        return;
    uvec4 sums = uvec4(0u);
    for (uint word = block * BLOCK_ITEMS; word < end; word++) {
        word_offsets[word] = sums;
        sums += uvec4(bitCount(taken_of(fetch(marks, word))));
    }
    block_sums[block] = sums;
}
