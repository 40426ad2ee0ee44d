// For each slot. A pickup falls, flies to the nearest player once it is within that one's magnet,
// and is collected where its move reaches the player. Adds it to the totals of that player's graze
// record.
#include "bullets/hits/totals.glsl"
#include "bullets/tick.glsl"

layout(local_size_x = GROUP_SIZE) in;

UPDATES(state);
UPDATES(motion);
UPDATES(combat);
UPDATES(course);
READS(label);

// In 16.16. A pickup's velocity closes a share of the gap to a steady fall in each tick.
#define FALL_SPEED (2 * PIXEL)
#define FALL_SHARE_BITS 5
#define DRAWN_SPEED (12 * PIXEL)

void main() {
    uint slot = bullet_slot();
    bullet_state life = load(state, slot);
    bullet_combat rules = load(combat, slot);
    if (!bullet_active(life, tick.now) || !has(rules.flags, COMBAT_PICKUP))
        return;
    bullet_motion path = load(motion, slot);

    // Players are near or far by their distances in whole pixels, which saves wide arithmetic.
    ivec2 nearest = ivec2(0);
    uint least = NEVER, which = 0u, aim = 0u;
    do {
        ivec2 player = fetch_item(tick, 0, aims, aim).xy;
        ivec2 pixels = (player - path.position + PIXEL / 2) >> POSITION_BITS;
        uint square = uint(pixels.x * pixels.x + pixels.y * pixels.y);
        bool nearer = aim < tick.aim_count && square < least;
        nearest = nearer ? player : nearest;
        which = nearer ? aim : which;
        least = nearer ? square : least;
    } while (++aim < tick.aim_count);

    collector by = fetch_item(tick, 0, collectors, which);
    bool drawn = least != NEVER && (has(rules.flags, COMBAT_DRAWN_IN) ||
                                    least <= by.magnet_radius * by.magnet_radius);
    ivec2 offset = nearest - path.position;
    uint step = by.pickup_radius + (drawn ? uint(DRAWN_SPEED >> POSITION_BITS) : 0u);
    bool collected = least <= step * step;
    ivec2 velocity = course_move(load(course, slot));
    ivec2 falling = velocity + (ivec2(0, FALL_SPEED) - velocity) / (1 << FALL_SHARE_BITS);
    ivec2 move = collected ? ivec2(0)
                 : drawn   ? vector_scale(vector_unit(offset), DRAWN_SPEED, UNIT_BITS)
                           : falling;

    uint flags = (rules.flags & ~COMBAT_DRAWN_IN) | (drawn ? COMBAT_DRAWN_IN : 0u);
    if (collected) {
        flags |= COMBAT_COLLECTED | by.player << COMBAT_COLLECTOR_SHIFT;
        state[slot].last_tick = tick.now;
        add_hit(TARGET_GRAZES + by.player, fetch(label, slot));
    }
    if (flags != rules.flags)
        combat[slot].flags = flags;
    motion[slot].move = move;
    course[slot] = bullet_course(TURN_QUARTER, 0,
                                 clamp(move, -1000 * PIXEL, 1000 * PIXEL) *
                                     (1 << (SPEED_BITS - POSITION_BITS)));
}
