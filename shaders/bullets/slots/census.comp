// For a share of the bullets, at the end of a tick. ORs what the living use into the counters.
#include "bullets/counters.glsl"
#include "bullets/tick.glsl"
#include "shared/uses.h"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
READS(traits);
READS(combat);
READS(pace);

void main() {
    uint end = tick.thread_slots + read(counters).bullets.items;
    uint seen = 0u;
    for (uint slot = bullet_slot(); slot < end; slot += gl_NumWorkGroups.x * GROUP_SIZE) {
        uint flags = fetch(state, slot).flags;
        seen |= when(has(flags, BULLET_ALIVE) && fetch(pace, slot).slowing != 0u, USES_PACE);
        seen |= has(flags, BULLET_ALIVE)
                    ? uses_of(flags, traits_unpack(fetch(traits, slot)), fetch(combat, slot))
                    : 0u;
    }
    if (seen != 0u)
        atomicOr(counters.uses_seen, seen);
}
