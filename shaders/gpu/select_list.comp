// Reads and clears marks. Writes the marked slots to `list`, by channel and then in order.
#include "shared/ordering.h"

layout(local_size_x = GROUP_SIZE) in;

READS(selection);
READS(word_offsets);
READS(block_offsets);
UPDATES(marks);
WRITES(list);

void list_slots(uint first_slot, uint bits, uint place) {
    for (; bits != 0u; bits &= bits - 1u)
        list[place++] = first_slot + uint(findLSB(bits));
}

void main() {
    uint word = gl_GlobalInvocationID.x;
    uvec4 bits = load(marks, word);
    if (bits == uvec4(0u))
        return;
    marks[word] = uvec4(0u);
    uvec4 places = read(selection).starts + fetch(block_offsets, word / BLOCK_ITEMS) +
                   fetch(word_offsets, word);
    list_slots(word * MARKS_PER_WORD, bits.x, places.x);
    list_slots(word * MARKS_PER_WORD, bits.y, places.y);
    list_slots(word * MARKS_PER_WORD, bits.z, places.z);
    list_slots(word * MARKS_PER_WORD, bits.w, places.w);
}
