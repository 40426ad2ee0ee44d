// For each slot. Reads state and updates motion. Marks the bullets that need a closer look: those
// that end, that reach a wall, or that pass near a player, a black hole or an enemy.
//
// This is the one pass that every bullet pays for, so everything else is left to the marked ones.
#include "bullets/tick.glsl"
#include "gpu/mark.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
UPDATES(motion);

bool shot_is_near(uint flags, ivec4 box);

bool meets_nears(ivec4 box, uint count) {
    bool meets = false;
    uint near = 0u;
    do
        meets = boxes_meet(box, tick_row(TICK_NEARS, near)) || meets;
    while (++near < count);
    return meets && count != 0u;
}

void main() {
    uint slot = bullet_slot();
    uvec4 life = fetch(state, slot);
    bool marked = has(life.x, BULLET_ALIVE) && life.z <= tick.now;
    if (bullet_active(life, tick.now)) {
        uvec4 path = load(motion, slot);
        ivec2 from = bullet_position(path);
        ivec2 to = position_clamp(from + bullet_move(path));
        motion[slot].xy = uvec2(to);

        bool friendly = has(life.x, BULLET_FRIENDLY);
        marked = marked || !box_holds(friendly ? ivec4(0, 0, tick.field) : tick.bounds, to);
        if (friendly)
            marked = shot_is_near(life.x, box_round(to - bullet_move(path), to)) || marked;
        else
            marked =
                meets_nears(box_round(from, to),
                            has(life.x, BULLET_FALLS) ? tick.swallow_count : tick.near_count) ||
                marked;
    }
    if (marked)
        mark(slot, 0u);
}
