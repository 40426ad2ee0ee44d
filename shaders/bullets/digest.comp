// For each slot. Adds a hash of its bullet to `digest`; a sum does not depend on order. Only the
// values that docs/library.md lists go in, so a new layout must leave the result as it is.
#include "shared/bullet.h"
#include "shared/dispatch.h"
#include "shared/hash.h"

layout(local_size_x = GROUP_SIZE) in;

uniform uvec4 parameters; // x: slots to include

READS(motion);
READS(state);
READS(label);
READS(course);
WRITES(uint, digest);

void main() {
    uint slot = gl_GlobalInvocationID.x;
    uvec4 life = fetch(state, slot);
    if (slot >= parameters.x || !has(life.x, BULLET_ALIVE))
        return;
    uvec4 name = fetch(label, slot);
    uint last_move = life.z == NEVER ? 0u : max(life.z, 1u);
    uvec2 sum = hash_absorb(bullet_id(name), fetch(motion, slot));
    sum = hash_absorb(sum, fetch(course, slot));
    sum = hash_absorb(sum, uvec4(life.y, last_move, name.w & 0xFFFFu, name.w >> 16));
    sum = hash_absorb(sum, uvec4(bullet_style(life.x), has(life.x, BULLET_FRIENDLY),
                                 has(life.x, BULLET_PIERCING), has(life.x, BULLET_LASER)));
    atomicAdd(digest[0], sum.x);
    atomicAdd(digest[1], sum.y);
}
