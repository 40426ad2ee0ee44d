// Reads the listed blocks, when the pool is short. Ends some of the particles that are below their
// crowd's level, and lists their slots in particle_list; raises the rest to it (sharing.glsl).
#include "particles/holds.glsl"
#include "particles/pool.glsl"
#include "shared/births.h"

layout(local_size_x = GROUP_SIZE) in;

READS(particle_plan);
WRITES(particle_looks);
WRITES(particle_motion);
WRITES(particle_list);
WRITES(particle_counters);

void main() {
    uint slot = listed_slot(gl_GlobalInvocationID.x);
    particle p = particle_in(slot, particle_path(vec2(0.0), vec2(0.0)));
    uvec4 levels = read(particle_plan).levels * uvec4(equal(uvec4(p.crowd), uvec4(0u, 1u, 2u, 3u)));
    uint level = levels[0] + levels[1] + levels[2] + levels[3];
    if (!is_held(slot) || p.level >= level)
        return;
    if (share_in(hash_mix(particle_tick.clock, slot)) * weight_of(level - p.level) < 1.0) {
        particle_looks[slot].kind_level_lateness_and_scale += (level - p.level) << KIND_BITS;
    } else {
        particle_motion[slot].position.x = PARTICLE_GONE;
        particle_list[atomicAdd(particle_counters.victims, 1u)] = slot;
    }
}
