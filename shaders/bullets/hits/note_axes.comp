// For each two slots, before anything steers. Reads their rows, and writes which way
// piercing bullets pointed at the end of the last tick.
#include "bullets/facing.glsl"
#include "bullets/hits/axes.glsl"
#include "bullets/tick.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
READS(motion);
WRITES(axes);

uint axis_of(uint slot) {
    uint angle;
    ivec2 facing = facing_at(slot, fetch(motion, slot), fetch(guise, slot), angle);
    return axis_pack(facing != ivec2(0) ? vector_angle(facing) : angle);
}

void main() {
    uint slot = tick.thread_slots + gl_GlobalInvocationID.x * 2u;
    if (slot < tick.used &&
        has(fetch(state, slot).flags | fetch(state, slot + 1u).flags, BULLET_PIERCING))
        axes[slot / 2u] = axis_of(slot) | axis_of(slot + 1u) << 16;
}
