// For each bullet, before the move. Reads its rows, and marks it if its move comes near a wall, or
// if its last one was cut short by one.
#include "bullets/targets/targets.glsl"
#include "bullets/walls/cast.glsl"
#include "gpu/mark.glsl"
#include "shared/fields.h"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
READS(motion);
READS(walling);

void main() {
    uint slot = bullet_slot();
    bullet_state life = fetch(state, slot);
    bullet_motion path = fetch(motion, slot);
    uint rules = fetch(walling, slot).flags;
    style_hitbox hitbox = fetch(hitboxes, bullet_style(life.flags));
    ivec2 box = hitbox.half_size + (WITH_SHAPES ? hitbox.half_size.yx : ivec2(0));
    int round_part = hitbox.half_length + max(hitbox.radius, LEAST_BODY) + tick.growth;
    bool near = may_touch_walls(path_bounds(path.position, path.move, box + round_part));
    bool moves = bullet_active(life, tick.now);
    bool is_due = has(rules, WALLING_MET | WALLING_NEARS), passes = has(rules, WALLING_PASSES);
    if (moves && (is_due || (near && !passes)))
        mark(slot, 0u);
}
