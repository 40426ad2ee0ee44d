// Reads particle_expiry. Lists the blocks that may hold a live particle, and counts them in
// particle_ring.
#include "particles/tick.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(particle_expiry);
WRITES(uint, particle_blocks);
WRITES(uint, particle_ring);

void main() {
    uint block = gl_GlobalInvocationID.x;
    if (block < groups_for(particle_tick.capacity) &&
        fetch(particle_expiry, block).x >= particle_tick.clock)
        particle_blocks[atomicAdd(particle_ring[RING_BLOCKS * 4u], 1u)] = block;
}
