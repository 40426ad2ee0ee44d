// What plain-gpu's two updates share. They read `seeds` and update `motions`.
#include "baseline/flight.h"
#include "shared/dispatch.h"

layout(local_size_x = GROUP_SIZE) in;

uniform uvec4 parameters; // x: how many there are; y: the first to replace; z: how many to replace

CONSTANTS(flight_constants, flight);
READS(seeds);
UPDATES(motions);

void store(uint slot, vec4 motion, bool has_ended) {
    bool replaced = has_ended || slot - parameters.y < parameters.z;
    motions[slot] = replaced ? fetch(seeds, slot) : floatBitsToUint(motion);
}
