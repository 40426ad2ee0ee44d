// For each slot. Reads state and label, and ends the bullets with a tag or of a side.
#include "shared/bullet.h"
#include "shared/dispatch.h"

layout(local_size_x = GROUP_SIZE) in;

uniform uvec4 parameters; // the flags under mask x are y, and the tag under mask z is w

UPDATES(state);
READS(label);

void main() {
    uint slot = gl_GlobalInvocationID.x;
    uvec4 life = load(state, slot);
    if ((life.x & parameters.x) == parameters.y &&
        (fetch(label, slot).w & parameters.z) == parameters.w)
        state[slot] = uvec4(life.xy, ENDED_CANCELLED, life.w);
}
