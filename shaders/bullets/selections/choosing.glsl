// For each word of marks. Marks the bullets that pass the filter and whose centres are in its area.
// A laser that must be in an area is left to choose_lasers. The including pass defines BY_AREA
// and ONLY_INSIDE too.
#include "bullets/selections/filter.glsl"
#include "shared/ordering.h"

#ifndef BY_STATE
#define BY_STATE true
#endif

layout(local_size_x = GROUP_SIZE) in;

READS(extent);
READS(state);
READS(motion);
WRITES(marks);

bool is_chosen(uint slot, bullet_filter wanted) {
    bullet_state life = fetch(state, slot);
    ivec2 offset = abs(fetch(motion, slot).position - wanted.centre);
    bool in_circle = is_nearer(offset, ivec2(wanted.radius, 0));
    bool inside = mix(all(lessThan(offset, wanted.half_size)), in_circle, wanted.radius != 0);
    bool is_beam =
        has(life.flags, BULLET_LASER) && has(wanted.flags, CHOOSES_INSIDE | CHOOSES_OUTSIDE);
    return (!BY_STATE || (passes_filter(slot, life, wanted) && !is_beam)) &&
           (!BY_AREA || is_in_area(wanted, inside));
}

// Whether it is in the box round the area, as a bit of its word. That takes just one row.
uint near_bit(uint first, uint bit) {
    ivec2 offset = abs(fetch(motion, first + bit).position - chosen_by.centre);
    return uint(all(lessThan(offset, chosen_by.half_size + chosen_by.radius))) << bit;
}

uint near_pair(uint first, uint bit) {
    return near_bit(first, bit) | near_bit(first, bit + 4u);
}

// All the word's lines of memory are on their way at once.
uint near_bits(uint first) {
    uint bits = 0u, bit = 0u;
    do
        bits |= near_pair(first, bit) | near_pair(first, bit + 8u) | near_pair(first, bit + 16u) |
                near_pair(first, bit + 24u);
    while (++bit < 4u);
    return bits;
}

void main() {
    uint word = gl_GlobalInvocationID.x, first = word * MARKS_PER_WORD;
    if (word >= read(extent).words.items)
        return;
    uint left = ONLY_INSIDE ? near_bits(first) : ~0u, bits = 0u;
    if (left != 0u)
        do {
            uint lowest = left & (0u - left);
            bits |= is_chosen(left != 0u ? first + uint(bitCount(lowest - 1u)) : 0u, chosen_by)
                        ? lowest
                        : 0u;
        } while (next_bit(left));
    marks[word] = uvec4(bits, 0u, 0u, 0u);
}
