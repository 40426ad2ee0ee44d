// One group for each entry of streak_blocks. Lists its marked particles in streak_quads, in slot
// order, and splats those that find no room there.
#include "render/particles/marks.glsl"
#include "render/particles/splat.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(streak_blocks);
WRITES(streak_quads);

void main() {
    marked_block entry = fetch(streak_blocks, gl_WorkGroupID.x);
    uint slot = entry.block * GROUP_SIZE + gl_LocalInvocationID.x;
    if ((fetch(streak_marks, slot / 128u)[slot / 32u % 4u] >> (slot % 32u) & 1u) == 0u)
        return;
    uint place = entry.earlier_marks + marks_before(entry.block, gl_LocalInvocationID.x);
    if (place < STREAK_MAX_QUADS)
        streak_quads[place] = slot;
    else
        splat_streak(streak_in(slot), slot);
}
