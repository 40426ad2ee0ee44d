// Counts the live particles of the listed blocks, or writes READ_SLOTS slots to particle_sightings.
#include "particles/paces.glsl"
#include "particles/stages.glsl"

layout(local_size_x = GROUP_SIZE) in;

PARAMETERS(particle_reading);
READS(particle_motion);
READS(particle_kinds);
WRITES(particle_sightings);
WRITES(particle_counters);

void main() {
    uint item = gl_GlobalInvocationID.x;
    uint slot = given().only_counts != 0u ? listed_slot(item) : given().first_slot + item;
    particle p = particle_in(slot, fetch(particle_motion, slot));
    if (given().only_counts != 0u) {
        if (p.alive)
            atomicAdd(particle_counters.seen, 1u);
        return;
    }
    particle_kind kind = fetch(particle_kinds, p.kind);
    appearance seen = appearance_of(p, kind, 0.0);
    particle_sightings[item] = particle_sighting(
        particle_path(p.position, p.velocity), vec4(seen.colour * weight_of(p.level), seen.opacity),
        seen.size, own_turns(p, kind, 0.0), p.alive ? uint(p.age) : 0u, uint(p.life));
}
