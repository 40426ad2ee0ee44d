// For each two slots, before anything steers. Reads state, motion and course; writes which way
// piercing bullets pointed at the end of the last tick.
#include "bullets/axes.glsl"
#include "bullets/tick.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
READS(motion);
READS(course);
WRITES(uint, axes);

uint axis_of(uint slot) {
    ivec2 move = bullet_move(fetch(motion, slot));
    return axis_pack(move != ivec2(0) ? vector_angle(move) : fetch(course, slot).x);
}

void main() {
    uint slot = tick.thread_slots + gl_GlobalInvocationID.x * 2u;
    if (slot < tick.used && has(fetch(state, slot).x | fetch(state, slot + 1u).x, BULLET_PIERCING))
        axes[slot / 2u] = axis_of(slot) | axis_of(slot + 1u) << 16;
}
