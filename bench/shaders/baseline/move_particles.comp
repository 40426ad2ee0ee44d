// Reads `holes`. Moves each particle in `motions`.
#include "baseline/update.glsl"

READS(holes);

void main() {
    uint slot = gl_GlobalInvocationID.x;
    if (slot >= parameters.x)
        return;
    vec4 motion = uintBitsToFloat(load(motions, slot));
    uint hole = 0u;
    if (flight.hole_count != 0u)
        do
            motion = pulled(motion, uintBitsToFloat(fetch(holes, hole).xy));
        while (++hole < flight.hole_count);
    store(slot, flown(slowed(motion, flight.velocity_kept), flight.field_size), false);
}
