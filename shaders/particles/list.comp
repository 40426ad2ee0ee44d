// Reads particle_expiry. Lists the blocks that may hold a live particle, and counts them in
// particle_ring.
#include "particles/tick.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(particle_expiry);
WRITES(particle_blocks);
WRITES(particle_ring);

void main() {
    uint block = gl_GlobalInvocationID.x;
    if (block < groups_for(particle_tick.capacity) &&
        fetch(particle_expiry, block) >= particle_tick.clock)
        particle_blocks[atomicAdd(particle_ring.blocks.groups, 1u)] = block;
}
