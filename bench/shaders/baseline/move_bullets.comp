// Moves each bullet in `motions`, and counts in `hits` those that hit the player.
#include "baseline/update.glsl"

WRITES(uint, hits);

void main() {
    uint slot = gl_GlobalInvocationID.x;
    if (slot >= parameters.x)
        return;
    vec4 motion = flown(uintBitsToFloat(load(motions, slot)), flight.field_size);
    bool hit = has_hit(motion, flight.player, flight.hit_distance);
    if (hit)
        atomicAdd(hits[0], 1u);
    store(slot, motion, hit);
}
