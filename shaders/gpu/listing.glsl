// Writes the slots of a word's marks to `list`, and clears them.
#include "gpu/loops.glsl"
#include "gpu/taken_marks.glsl"

UPDATES(marks);
WRITES(list);

// `places` are where each channel goes on. There must be a mark to take.
void list_word(uint word, uvec4 marked, uvec4 bits, uvec4 places) {
    marks[word] = left_of(marked);
    uint left = bits.x | bits.y | bits.z | bits.w;
    do {
        uint lowest = left & (0u - left);
        uvec4 own = uvec4(notEqual(bits & lowest, uvec4(0u))), place = places * own;
        list[max(max(place.x, place.y), max(place.z, place.w))] =
            word * MARKS_PER_WORD + uint(bitCount(lowest - 1u));
        places += own;
    } while (next_bit(left));
}
