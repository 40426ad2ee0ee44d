// Finds what a marked bullet touches in this tick. One pass counts the hits and a second lists
// them, so this must give both the same answer. Lasers have passes of their own.
#include "bullets/hits/axes.glsl"
#include "bullets/targets/candidates.glsl"
#include "bullets/targets/tree.glsl"

READS(axes);
READS(tree_nodes);

struct suspect {
    bullet_state life;
    bullet_motion path;
    bullet_label label;
    sweep_shape hitbox;
    ivec2 earlier_axis; // of a piercing bullet, a tick ago
    uint cutoff;        // the time from which it touches nothing
};

struct outcome {
    uint stopped_by; // a target, or NO_INDEX
    ivec2 position;  // where
    uint grazed;     // a bit for each player
};

// What the including pass does about a hit, which returns whether to look for more; and about one
// on each of a group, which returns false to hear of them one by one.
bool on_hit(suspect bullet, uint target, int time, ivec2 position);
bool on_group_hit(suspect bullet, uint record, uint count, ivec2 position);

// `path` is as it is after the move.
suspect suspect_at(uint slot, bullet_state life, bullet_motion path, bullet_label name,
                   ivec2 axis) {
    uint packed_axis = fetch(axes, slot / 2u) >> (slot % 2u * 16u) & 0xFFFFu;
    return suspect(life, path, name, hitbox_of(life.flags, axis), earlier_axis(packed_axis, axis),
                   (life.flags & BULLET_CUT_SHORT) == BULLET_CUT_SHORT ? life.regions : NEVER);
}

walk walk_for(uint flags, ivec4 box) {
    if (has(flags, BULLET_LASER))
        return walk_hostile(0u);
    if (has(flags, BULLET_FRIENDLY))
        return tick.enemies_pile != 0u ? walk_hostile(0u) : walk_enemies(box);
    return walk_hostile(has(flags, BULLET_FALLS) ? tick.hostile_candidates
                                                 : tick.player_candidates);
}

// Tries first the child that is likelier to rule out the other.
bool tries_second_first(uint node_word, int time, ivec2 move) {
    return time == 0 ? has(node_word, NODE_SECOND_HAS_LEAST_ID)
                     : (has(node_word, NODE_SPLITS_Y) ? move.y : move.x) < 0;
}

// Each turn of the one loop sweeps one record: a candidate from the grid, or else an enemy or a
// group's bound from the tree.
outcome find_contacts(suspect bullet) {
    uint flags = bullet.life.flags;
    bool pierces = has(flags, BULLET_PIERCING);
    ivec2 move = bullet.path.move;
    ivec2 end = bullet.path.position, start = end - move;
    sweep_shape earlier_shape = bullet.hitbox;
    earlier_shape.axis = bullet.earlier_axis;

    outcome result = {NO_INDEX, ivec2(0), 0u};
    uvec2 earliest = uvec2(0u, bullet.cutoff); // y time, x id
    uint pierced = 0u;
    uvec4 graze_times = uvec4(NEVER);
    walk w = walk_for(flags, box_widened(box_round(start, end), sweep_extent(bullet.hitbox)));
    bool is_shot = (flags & (BULLET_FRIENDLY | BULLET_LASER)) == BULLET_FRIENDLY;
    descent d = descent(is_shot ? tick.enemies_pile : 0u, 0u);
    bool at_inner = false, all_enter = false, goes_on = true;
    do {
        uint word = fetch(tree_nodes, d.node);
        bool is_group = d.node != 0u && d.node < tick.enemy_count;
        uint index = walk_goes_on(w) ? walk_step(w) : d.node != 0u ? word : NO_INDEX;
        if (is_group)
            index = at_inner ? inner_record(tick.enemy_count, d.node)
                             : outer_record(tick.enemy_count, d.node);
        target_record target = fetch(targets, index == NO_INDEX ? 0u : index);
        int time =
            sweep_contact(sum_with(bullet.hitbox, target), start - target.from, end - target.to);
        bool in_time =
            index != NO_INDEX && time != SWEEP_MISS && wide_less(uvec2(target.id, time), earliest);
        bool enters = !pierces || !in_time || bullet.life.first_tick == tick.now ||
                      !was_inside(earlier_shape, start, target);
        ivec2 position = point_along(start, end, time);

        bool opens = is_group && (in_time || at_inner || has(word, NODE_UNBOUNDED));
        bool sure =
            in_time && bullet.hitbox.radius + min(target.radius, target.earlier.radius) >= 0;
        if (at_inner && sure)
            opens = enters &&
                    !(all_enter && on_group_hit(bullet, outer_record(tick.enemy_count, d.node),
                                                word & NODE_COUNT_MASK, position));
        at_inner = opens && pierces && !at_inner && !has(word, NODE_UNBOUNDED) &&
                   (word & NODE_COUNT_MASK) > 2u;
        all_enter = enters;
        if (!at_inner)
            d = opens ? go_down(d, tries_second_first(word, time, move)) : go_on(d);

        bool takes_hits = index < TARGET_GRAZES || index >= TARGET_ENEMIES;
        if (is_group || index == NO_INDEX || time == SWEEP_MISS) {
            continue;
        } else if (!takes_hits && index < TARGET_HOLES) {
            bvec4 whose = equal(uvec4(0u, 1u, 2u, 3u), uvec4(index - TARGET_GRAZES));
            graze_times = mix(graze_times, uvec4(time), whose);
        } else if (takes_hits && pierces && in_time) {
            pierced |= index < TARGET_GRAZES ? 1u << index : 0u;
            goes_on = !enters || on_hit(bullet, index, time, position);
        } else if (in_time) {
            earliest = uvec2(target.id, time);
            result.stopped_by = index;
        }
    } while (goes_on && (walk_goes_on(w) || d.node != 0u));

    result.position = point_along(start, end, int(min(earliest.y, uint(SWEEP_END))));
    // It grazes nobody whom it hits, and nobody beyond where it stops.
    uvec4 reached = uvec4(lessThan(graze_times, earliest.yyyy)) << uvec4(0u, 1u, 2u, 3u);
    uint struck = pierced | (result.stopped_by < TARGET_GRAZES ? 1u << result.stopped_by : 0u);
    result.grazed = (reached.x | reached.y | reached.z | reached.w) & ~struck;
    if (result.stopped_by < TARGET_GRAZES ||
        (result.stopped_by >= TARGET_ENEMIES && result.stopped_by != NO_INDEX))
        on_hit(bullet, result.stopped_by, int(earliest.y), result.position);
    return result;
}
