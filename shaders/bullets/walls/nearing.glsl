// Whether a bullet's coming move brings it near a wall, or a wall has left it something to undo.
#include "bullets/targets/targets.glsl"
#include "bullets/walls/cast.glsl"
#include "shared/fields.h"

READS(walling);

bool needs_casting(uint slot, bullet_state life, bullet_motion path) {
    uint rules = fetch(walling, slot & tick.walling_mask).flags;
    style_hitbox hitbox = fetch(hitboxes, bullet_style(life.flags));
    ivec2 box = hitbox.half_size + (WITH_SHAPES ? hitbox.half_size.yx : ivec2(0));
    int tip = hitbox.half_length + min(hitbox.half_length, SWEEP_BAND); // for its rounding
    int round_part = tip + max(hitbox.radius, LEAST_BODY) + tick.growth;
    bool near = may_touch_walls(path.position, path.move, box + round_part);
    bool is_due = has(rules, WALLING_MET | WALLING_NEARS | WALLING_SHORTENED);
    bool moves = bullet_active(life, tick.now), passes = has(rules, WALLING_PASSES);
    return moves && (is_due || (near && !passes));
}
