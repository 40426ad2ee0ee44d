// For each slot. Adds a hash of its bullet to `digest`; a sum does not depend on order. Only the
// values that docs/library.md lists go in, so a new layout must leave the result as it is.
#include "shared/bullet.h"
#include "shared/dispatch.h"
#include "shared/hash.h"

layout(local_size_x = GROUP_SIZE) in;

PARAMETERS(slot_range);
READS(motion);
READS(state);
READS(label);
READS(course);
READS(guise);
WRITES(digest);
RECASTS(bullet_motion, uvec4);
RECASTS(bullet_course, uvec4);

void main() {
    uint slot = gl_GlobalInvocationID.x;
    bullet_state life = fetch(state, slot);
    if (slot >= given().end || !has(life.flags, BULLET_ALIVE))
        return;
    bullet_label name = fetch(label, slot);
    uint last_move = life.last_tick == NEVER ? 0u : max(life.last_tick, 1u);
    uvec2 sum = hash_absorb(bullet_id(name), as_uvec4(fetch(motion, slot)));
    sum = hash_absorb(sum, as_uvec4(fetch(course, slot)));
    sum = hash_absorb(sum, uvec4(life.first_tick, last_move, tag_of(name.tag_and_damage),
                                 damage_of(name.tag_and_damage)));
    sum = hash_absorb(sum, uvec4(bullet_style(life.flags), has(life.flags, BULLET_FRIENDLY),
                                 has(life.flags, BULLET_PIERCING), has(life.flags, BULLET_LASER)));
    ivec2 looks = ivec2(guise_scale(fetch(guise, slot)), guise_opacity(fetch(guise, slot)));
    if (looks != ivec2(GUISE_ONE))
        sum = hash_absorb(sum, uvec4(looks, 0u, 0u));
    atomicAdd(digest.x, sum.x);
    atomicAdd(digest.y, sum.y);
}
