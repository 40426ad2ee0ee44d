// For each bullet, before the regions. Sets aside those that the move would.
#define WITH_SHAPES true

#include "bullets/walls/nearing.glsl"
#include "gpu/mark.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
READS(motion);

void main() {
    uint slot = bullet_slot();
    if (needs_casting(slot, fetch(state, slot), fetch(motion, slot)))
        mark(slot, ASIDE);
}
