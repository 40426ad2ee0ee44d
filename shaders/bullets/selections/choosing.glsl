// For each word of marks. Marks the bullets that pass the filter and whose centres are in its area.
// A laser that must be in an area is left to choose_lasers. The including pass defines BY_AREA too.
#include "bullets/selections/filter.glsl"
#include "shared/ordering.h"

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
    return passes_filter(slot, life, wanted) && (!BY_AREA || is_in_area(wanted, inside)) &&
           !is_beam;
}

void main() {
    uint word = gl_GlobalInvocationID.x;
    if (word >= read(extent).words.items)
        return;
    uint bits = 0u, bit = 0u;
    do
        bits |= uint(is_chosen(word * MARKS_PER_WORD + bit, chosen_by)) << bit;
    while (++bit < MARKS_PER_WORD);
    marks[word] = uvec4(bits, 0u, 0u, 0u);
}
