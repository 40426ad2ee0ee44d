// One group for each entry of streak_blocks. Lists its marked slots in particle_list, in order.
#include "render/particles/marks.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(streak_blocks);
WRITES(particle_list);

void main() {
    marked_block entry = fetch(streak_blocks, gl_WorkGroupID.x);
    block_bits marks = marks_of(entry.block);
    uint place = gl_LocalInvocationID.x, earlier = count_before(marks, place);
    if (count_before(marks, place + 1u) != earlier)
        particle_list[entry.earlier_marks + earlier] = entry.block * GROUP_SIZE + place;
}
