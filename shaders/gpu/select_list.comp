// Reads and clears marks. Writes the marked slots to `list`, by channel and then in order.
#include "gpu/listing.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(selection);
READS(word_offsets);
READS(block_offsets);

void main() {
    uint word = gl_GlobalInvocationID.x;
    uvec4 marked = load(marks, word), bits = taken_of(marked);
    if (bits != uvec4(0u))
        list_word(word, marked, bits,
                  read(selection).starts + fetch(block_offsets, word / BLOCK_ITEMS) +
                      fetch(word_offsets, word));
}
