// One invocation for each block. Marks the slots that this tick's births took in particle_holds,
// and lists the block if any of its slots is held.
#include "particles/holds.glsl"
#include "particles/tick.glsl"
#include "shared/births.h"

layout(local_size_x = GROUP_SIZE) in;

READS(particle_plan);
READS(particle_vacancies);
WRITES(particle_holds);
WRITES(particle_blocks);
WRITES(particle_counters);

void main() {
    uint block = gl_GlobalInvocationID.x;
    birth_plan plan = read(particle_plan);
    if (block >= groups_for(particle_tick.capacity))
        return;
    uint earlier = block < plan.extent ? fetch(particle_vacancies, block)
                                       : plan.vacant_within + (block - plan.extent) * GROUP_SIZE;
    uint taken = min(particle_counters.taken, plan.vacant);
    block_bits holds = holds_of(block);
    uint held = count_bits(holds);
    uint births = min(taken - min(earlier, taken), GROUP_SIZE - held);
    if (births != 0u) {
        int end = int(find_clear(holds, births - 1u)) + 1;
        particle_holds[block * HOLD_ROWS] = holds.low | bits_below(end);
        particle_holds[block * HOLD_ROWS + 1u] = holds.high | bits_below(end - 128);
    }
    if (held + births != 0u) {
        particle_blocks[atomicAdd(particle_counters.blocks.groups, 1u)] = block;
        atomicMax(particle_counters.extent, block + 1u);
    }
}
