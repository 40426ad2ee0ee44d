// For each bullet that touched a wall, after the contact pass. Unless a target took it first, adds
// it to the wall's sum, marks its touch for the list, and bounces it.
#include "bullets/sparks.glsl"
#include "bullets/walls/rebound.glsl"
#include "gpu/mark.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
READS(combat);
READS(touchers);
READS(touching_slots);
READS(wall_touches);
UPDATES(wall_counters);
WRITES(wall_sums);
WRITES(struck_walls);

// A sum that passes 2^31 does so in any order.
void add_wall_hit(uint wall, uint damage, uint listed) {
    if (atomicAdd(wall_sums[wall].hits, 1u) == 0u) {
        uint place = atomicAdd(wall_counters.struck, 1u);
        struck_walls[place] = wall;
        atomicMax(wall_counters.listed.groups, groups_for(max(place + 1u, listed)));
    }
    uint excess = damage - 1u;
    if (damage > 1u && atomicAdd(wall_sums[wall].excess, excess) + excess >= WALL_DAMAGE_OVERFLOWS)
        atomicOr(wall_sums[wall].hits, WALL_DAMAGE_OVERFLOWS);
}

void main() {
    uint touched = read(wall_counters).touchers.items, listed = min(touched, tick.hit_capacity);
    if (gl_GlobalInvocationID.x >= touched)
        return;
    uint place = fetch(touchers, gl_GlobalInvocationID.x), slot = fetch(touching_slots, place);
    uint flags = fetch(state, slot).flags;
    if (!has(flags, BULLET_ALIVE | BULLET_LASER) && !is_walled(flags))
        return;
    wall_touch touch = fetch(wall_touches, place);
    uint damage = damage_of(fetch(label, slot).tag_and_damage);
    if (has(touch.time, TOUCH_BOUNCES) && has(flags, BULLET_ALIVE))
        rebound(slot, flags, touch);
    if (!has(touch.time, TOUCH_BOUNCES))
        spark(SPARK_CANCEL, flags, outfit_of(fetch(combat, slot).flags), touch.path.position,
              ivec2(0));
    add_wall_hit(touch.wall, damage, listed);
    mark(place, 0u);
}
