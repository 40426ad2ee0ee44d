// For each slot. Reads state and updates motion. Marks the bullets that need a closer look: those
// that end, that reach a wall, or that pass near a player, a black hole or an enemy.
//
// This is the one pass that every bullet pays for, so everything else is left to the marked ones.
#include "bullets/hits/near_players.glsl"
#include "gpu/mark.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
UPDATES(motion);

bool shot_is_near(uint flags, ivec4 box);

void main() {
    uint slot = bullet_slot();
    bullet_state life = fetch(state, slot);
    bool marked = has(life.flags, BULLET_ALIVE) && life.last_tick <= tick.now;
    if (bullet_active(life, tick.now)) {
        bullet_motion path = load(motion, slot);
        ivec2 from = path.position;
        ivec2 to = position_clamp(from + path.move);
        motion[slot].position = to;

        bool friendly = has(life.flags, BULLET_FRIENDLY);
        marked = marked || !box_holds(friendly ? tick.field_box : tick.bounds, to);
        if (friendly)
            marked = shot_is_near(life.flags, box_round(to - path.move, to)) || marked;
        else if (!has(life.flags, BULLET_HARMLESS))
            marked =
                meets_nears(box_round(from, to),
                            has(life.flags, BULLET_FALLS) ? tick.swallow_count : tick.near_count) ||
                marked;
    }
    if (marked)
        mark(slot, 0u);
}
