// One invocation for each listed block. Adds its live particles to particle_count.
#include "particles/pool.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(particle_motion);
READS(particle_ring);
WRITES(particle_count);

void main() {
    uint listed = gl_GlobalInvocationID.x;
    if (listed >= read(particle_ring).blocks.groups)
        return;
    uint first = listed_slot(listed * GROUP_SIZE);
    uint count = 0u;
    for (uint slot = first; slot < first + GROUP_SIZE; slot++)
        count += uint(particle_in(slot, fetch(particle_motion, slot)).alive);
    atomicAdd(particle_count, count);
}
