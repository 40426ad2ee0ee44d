// Finds what a marked bullet touches in this tick. One pass counts the hits and a second lists
// them, so this must give both the same answer. Lasers have passes of their own.
//
// The including pass defines FIGHTS: whether any bullet has a pierce count, a re-hit interval or
// teams.
#include "bullets/hits/axes.glsl"
#include "bullets/targets/candidates.glsl"
#include "bullets/targets/tree.glsl"

READS(axes);
READS(combat);
READS(former_guises);
READS(walling);
READS(tree_nodes);

struct suspect {
    bullet_state life;
    bullet_motion path;
    bullet_label label;
    bullet_guise guise;
    sweep_shape hitbox;
    sweep_shape
        earlier_hitbox; // of a piercing bullet, a tick ago; negative if it hits what it is inside
    uint cutoff;        // the time from which it touches nothing
    bullet_combat rules;
};

struct outcome {
    uint stopped_by; // a target, or NO_INDEX
    uvec2 contact;   // when, as a key
    ivec2 position;  // where
    uint struck;     // a bit for each player
    uint grazed;     // likewise
};

// What the including pass does about a hit, which returns whether to look for more; and about one
// on each of a group, which returns false to hear of them one by one.
bool on_hit(suspect bullet, uint target, int time, ivec2 position);
bool on_group_hit(suspect bullet, uint record, uint count, ivec2 position);

// `path` is as it is after the move.
suspect suspect_at(uint slot, bullet_state life, bullet_motion path, bullet_label name,
                   bullet_guise own, ivec2 axis) {
    uint packed_axis = fetch(axes, slot / 2u) >> (slot % 2u * 16u) & 0xFFFFu;
    former_guise former = fetch(former_guises, slot);
    bullet_guise before = guise_before(own, former, tick.now);
    sweep_shape hitbox = hitbox_of(life.flags, guise_scale(own), axis);
    uint earlier_flags = flags_before(life.flags, former, tick.now);
    sweep_shape earlier =
        hitbox_of(earlier_flags, guise_scale(before), earlier_axis(packed_axis, axis));
    bullet_walling walled = fetch(walling, slot);
    hitbox.half_length -= int(min(walled.hidden, uint(hitbox.half_length)));
    earlier.half_length -= int(min(walled.hidden_before, uint(earlier.half_length)));
    bullet_combat rules = fetch(combat, slot);
    uint age = tick.now + 1u - life.first_tick, interval = FIGHTS ? rules.rehit_ticks : 0u;
    bool hits_within = age == 1u || bullet_style(earlier_flags) == 0u || guise_is_unseen(before) ||
                       (interval != 0u && age % max(interval, 1u) == 0u);
    earlier.half_length = hits_within ? -1 : earlier.half_length;
    return suspect(life, path, name, own, hitbox, earlier, cutoff_of(life), rules);
}

// Contacts are in order of time, then players before enemies, and then of id.
uvec2 contact_key(uint time, bool on_enemy, uint id) {
    return uvec2(id, 2u * time + uint(on_enemy));
}

uint time_of(uvec2 key) {
    return key.y / 2u;
}

bool is_a_body(uint target) {
    return target < TARGET_GRAZES || (target >= TARGET_ENEMIES && target != NO_INDEX);
}

walk walk_for(uint flags, bool meets_players, bool meets_enemies, ivec4 box) {
    walk w = meets_enemies && tick.enemies_pile == 0u ? walk_enemies(box) : walk_hostile(0u);
    bool falls = (flags & (BULLET_FALLS | BULLET_FRIENDLY)) == BULLET_FALLS;
    w.end = !meets_players ? 0u : falls ? tick.hostile_candidates : tick.player_candidates;
    return w;
}

// Tries first the child that is likelier to rule out the other.
bool tries_second_first(uint node_word, int time, ivec2 move) {
    return time == 0 ? has(node_word, NODE_SECOND_HAS_LEAST_ID)
                     : (has(node_word, NODE_SPLITS_Y) ? move.y : move.x) < 0;
}

// Each turn of the one loop sweeps one record: a candidate from the grid, or else an enemy or a
// group's bound from the tree. A bullet that counts its hits stops at the first one after `after`.
outcome search(suspect bullet, uvec2 after) {
    uint flags = bullet.life.flags;
    uint teams = FIGHTS ? bullet.rules.teams : 0u;
    bool counts = FIGHTS && bullet.rules.hits_left != 0u;
    bool pierces = has(flags, BULLET_PIERCING);
    ivec2 move = bullet.path.move;
    ivec2 end = bullet.path.position, start = end - move;

    outcome result = {NO_INDEX, uvec2(0u), ivec2(0), 0u, 0u};
    uvec2 earliest = contact_key(min(bullet.cutoff, 2u * uint(SWEEP_END)), false, 0u);
    uvec4 graze_times = uvec4(NEVER);
    bool can_hit = !has(flags, BULLET_LASER | BULLET_HARMLESS);
    bool meets_players = can_hit && (teams != 0u || !has(flags, BULLET_FRIENDLY));
    bool meets_enemies = can_hit && (teams != 0u || has(flags, BULLET_FRIENDLY));
    walk w = walk_for(flags, meets_players, meets_enemies,
                      box_widened(box_round(start, end), sweep_extent(bullet.hitbox)));
    descent d = descent(meets_enemies ? tick.enemies_pile : 0u, 0u);
    bool at_inner = false, all_enter = false, goes_on = true;
    do {
        uint word = fetch(tree_nodes, d.node);
        bool tree_waits = FIGHTS && walk_goes_on(w);
        bool is_group = !tree_waits && d.node != 0u && d.node < tick.enemy_count;
        uint index = walk_goes_on(w) ? walk_step(w) : d.node != 0u ? word : NO_INDEX;
        if (is_group)
            index = at_inner ? inner_record(tick.enemy_count, d.node)
                             : outer_record(tick.enemy_count, d.node);
        target_record target = fetch(targets, index == NO_INDEX ? 0u : index);
        int time =
            sweep_contact(sum_with(bullet.hitbox, target), start - target.from, end - target.to);
        uvec2 key = contact_key(uint(time), index >= TARGET_ENEMIES, target.id);
        bool in_time = index != NO_INDEX && time != SWEEP_MISS && wide_less(key, earliest);
        bool enters = !pierces || !in_time || bullet.earlier_hitbox.half_length < 0 ||
                      !was_inside(bullet.earlier_hitbox, start, target);
        ivec2 position = point_along(start, end, time);

        bool opens = is_group && (in_time || at_inner || has(word, NODE_UNBOUNDED));
        bool sure =
            in_time && bullet.hitbox.radius + min(target.radius, target.earlier.radius) >= 0;
        if (at_inner && sure)
            opens = enters && !(all_enter && !counts && teams == 0u &&
                                on_group_hit(bullet, outer_record(tick.enemy_count, d.node),
                                             word & NODE_COUNT_MASK, position));
        at_inner = opens && pierces && !at_inner && !has(word, NODE_UNBOUNDED) &&
                   (word & NODE_COUNT_MASK) > 2u;
        all_enter = enters;
        if (!at_inner && !tree_waits)
            d = opens ? go_down(d, tries_second_first(word, time, move)) : go_on(d);

        bool takes_hits = is_a_body(index);
        if (is_group || index == NO_INDEX || time == SWEEP_MISS || !is_foe(teams, index)) {
            continue;
        } else if (!takes_hits && index < TARGET_HOLES) {
            bvec4 whose = equal(uvec4(0u, 1u, 2u, 3u), uvec4(index - TARGET_GRAZES));
            graze_times = mix(graze_times, uvec4(time), whose);
        } else if (takes_hits && pierces && in_time && !(counts && enters)) {
            result.struck |= index < TARGET_GRAZES ? 1u << index : 0u;
            goes_on = !enters || on_hit(bullet, index, time, position);
        } else if (in_time && (!counts || wide_less(after, key))) {
            earliest = key;
            result.stopped_by = index;
        }
    } while (goes_on && (walk_goes_on(w) || d.node != 0u));

    uint stop = min(time_of(earliest), uint(SWEEP_END));
    result.contact = earliest;
    result.position = point_along(start, end, int(stop));
    // It grazes nobody beyond where it stops.
    uvec4 reached = uvec4(lessThan(graze_times, uvec4(time_of(earliest)))) << uvec4(0u, 1u, 2u, 3u);
    result.grazed = reached.x | reached.y | reached.z | reached.w;
    result.struck |= result.stopped_by < TARGET_GRAZES ? 1u << result.stopped_by : 0u;
    if (is_a_body(result.stopped_by))
        on_hit(bullet, result.stopped_by, int(stop), result.position);
    return result;
}

// It grazes nobody whom it hits.
outcome find_contacts(suspect bullet) {
    outcome result = {NO_INDEX, uvec2(0u), ivec2(0), 0u, 0u};
    uint struck = 0u, hits = 0u;
    do {
        result = search(bullet, result.contact);
        struck |= result.struck;
    } while (FIGHTS && is_a_body(result.stopped_by) && ++hits < bullet.rules.hits_left);
    result.grazed &= ~struck;
    return result;
}
