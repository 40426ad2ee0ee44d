// For a share of the bullets, at the end of a tick. Reads state, and ORs the flags of the living
// into the counters.
#include "bullets/counters.glsl"
#include "bullets/tick.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(state);

void main() {
    uint end = tick.thread_slots + read(counters).bullets.items;
    uint seen = 0u;
    for (uint slot = bullet_slot(); slot < end; slot += gl_NumWorkGroups.x * GROUP_SIZE) {
        uint flags = fetch(state, slot).flags;
        seen |= has(flags, BULLET_ALIVE) ? flags : 0u;
    }
    if (seen != 0u)
        atomicOr(counters.flags_seen, seen);
}
