// For each slot, after the move. Marks the bullets with teams that pass near a target of their own
// side, which the move does not look for.
#include "bullets/hits/near_enemies.glsl"
#include "bullets/hits/near_players.glsl"
#include "gpu/mark.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
READS(motion);
READS(combat);

void main() {
    uint slot = bullet_slot();
    bullet_state life = fetch(state, slot);
    if (!bullet_active(life, tick.now) || fetch(combat, slot).teams == 0u)
        return;
    bullet_motion path = fetch(motion, slot);
    ivec4 box = box_round(path.position - path.move, path.position);
    if (has(life.flags, BULLET_FRIENDLY) ? near_players(near_box(box))
                                         : tick.enemy_count != 0u && shot_is_near(life.flags, box))
        mark(slot, 0u);
}
