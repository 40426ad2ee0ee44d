// For each slot, before anything steers. Notes in `axes` which way a piercing bullet pointed at the
// end of the last tick. That is written afresh in every tick, so no compaction or snapshot keeps
// it.
#include "bullets/facing.glsl"
#include "bullets/tick.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
READS(motion);
WRITES(uint, axes);

void main() {
    uint slot = bullet_slot();
    if (has(fetch(state, slot).x, BULLET_PIERCING))
        axes[slot] = facing_pack(facing_at(slot, fetch(motion, slot)));
}
