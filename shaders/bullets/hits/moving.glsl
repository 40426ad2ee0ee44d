// For each slot. Reads state and updates motion. Marks the bullets that need a closer look: those
// that end, that reach a wall, or that pass near a player, a black hole or an enemy.
//
// This is the one pass that every bullet pays for, so everything else is left to the marked ones.
// It hardly branches, because inside a branch llvmpipe loads each uniform once for every lane.
#include "bullets/hits/near_players.glsl"
#include "gpu/mark.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
UPDATES(motion);

bool shot_is_near(uint flags, ivec4 box);

void main() {
    uint slot = bullet_slot();
    bullet_state life = fetch(state, slot);
    bullet_motion path = load(motion, slot);
    bool moves = bullet_active(life, tick.now);
    bool friendly = has(life.flags, BULLET_FRIENDLY);
    ivec2 from = path.position;
    ivec2 to = position_clamp(from + path.move);
    ivec4 bounds = mix(tick.bounds, tick.field_box, bvec4(friendly));
    uint nears = mix(tick.near_count, tick.swallow_count, has(life.flags, BULLET_FALLS));
    nears = moves && !has(life.flags, BULLET_FRIENDLY | BULLET_HARMLESS) ? nears : 0u;
    bool ends = has(life.flags, BULLET_ALIVE) && life.last_tick <= tick.now;
    bool leaves = moves && !box_holds(bounds, to);
    bool near = meets_nears(box_round(from, to), nears);
    if (moves) {
        motion[slot].position = to;
        near = (friendly && shot_is_near(life.flags, box_round(to - path.move, to))) || near;
    }
    if (ends || leaves || near)
        mark(slot, 0u);
}
