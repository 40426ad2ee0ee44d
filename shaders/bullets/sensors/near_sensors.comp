// For each slot, at the end of the tick. Reads state, motion and areas, and marks the bullets that
// a sensor may count.
#include "bullets/sensors/sensing.glsl"
#include "gpu/mark.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
READS(motion);

void main() {
    uint slot = bullet_slot();
    bullet_state life = fetch(state, slot);
    if (bullet_visible(life, tick.now) && !has(life.flags, BULLET_LASER | BULLET_HARMLESS) &&
        !wide_is_zero(sensors_near(fetch(motion, slot))))
        mark(slot, 0u);
}
