// Over every slot. Ends the particles of some kinds, or brings warmed ones to the present.
#include "particles/pool.glsl"

layout(local_size_x = GROUP_SIZE) in;

PARAMETERS(particle_amendment);
WRITES(particle_looks);
WRITES(particle_motion);

void main() {
    uint slot = gl_GlobalInvocationID.x;
    particle p = particle_in(slot, particle_path(vec2(0.0), vec2(0.0)));
    if (p.kind - given().first_kind < given().kinds)
        particle_motion[slot].position.x = PARTICLE_GONE;
    // No life is as long as this age. The dead that are shifted too stay dead.
    int age_when_warm = p.age - int(given().warm_shift);
    if (given().warm_shift != 0u && abs(age_when_warm) < int(WARM_SHIFT - LIFE_LIMIT) / 2)
        particle_looks[slot].birth += given().warm_shift;
}
