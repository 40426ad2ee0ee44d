// For each slot, after the move. Reads state, motion and the enemies' grid. Marks the players'
// shots whose bounding box meets an enemy's.
#include "bullets/candidates.glsl"
#include "bullets/targets.glsl"
#include "gpu/mark.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
READS(motion);

void main() {
    uint slot = bullet_slot();
    uvec4 life = fetch(state, slot);
    if (!bullet_active(life, tick.now) || !has(life.x, BULLET_FRIENDLY))
        return;
    ivec4 path = ivec4(fetch(motion, slot));
    sweep_shape hitbox = hitbox_of(life.x, ivec2(0));
    ivec4 box = box_widened(box_round(path.xy - path.zw, path.xy),
                            hitbox.half_size + hitbox.half_length + hitbox.radius);
    bool near = false;
    for (walk w = walk_enemies(box); !near && walk_goes_on(w);) {
        uint target = walk_step(w);
        if (target != NO_INDEX)
            near = boxes_meet(box, target_bounds(target_at(target), 0));
    }
    if (near)
        mark(slot, 0u);
}
