// Decides which bullets need more than their move: those that end, that leave, or that pass near a
// player, a black hole or an enemy. The including pass defines WITH_HOLES and WITH_ENEMIES.
#include "bullets/hits/near_enemies.glsl"
#include "bullets/hits/near_players.glsl"
#include "gpu/mark.glsl"

// The channel in which to mark it, or NO_INDEX. It is `expiry` for one that needs only to be
// removed.
uint channel_after(bullet_state life, ivec2 from, ivec2 to, ivec2 move, uint expiry) {
    bool moves = bullet_active(life, tick.now);
    bool friendly = has(life.flags, BULLET_FRIENDLY);
    uvec2 box = near_box(box_round(from, to));
    bool near = near_players(box), by_hole = WITH_HOLES && near_holes(box);
    near = (near || (by_hole && has(life.flags, BULLET_FALLS))) &&
           !has(life.flags, BULLET_FRIENDLY | BULLET_HARMLESS);
    if (WITH_ENEMIES && moves && friendly && tick.enemy_count != 0u)
        near = shot_is_near(life.flags, box_round(to - move, to));
    bool leaves = !box_holds(mix(tick.bounds, tick.field_box, bvec4(friendly)), to);
    bool ends = has(life.flags, BULLET_ALIVE) && life.last_tick <= tick.now;
    bool is_simple =
        life.last_tick != ENDED_CANCELLED && !has(life.flags, BULLET_SCRIPTED | BULLET_LASER);
    uint channel = mix(NO_INDEX, mix(0u, expiry, is_simple), ends);
    return mix(channel, 0u, moves && (near || leaves));
}
