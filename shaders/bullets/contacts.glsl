// Finds what a marked bullet touches in this tick. One pass counts the hits and a second lists
// them, so this must give both the same answer. Lasers have passes of their own.
#include "bullets/candidates.glsl"
#include "bullets/facing.glsl"

READS(axes);

struct suspect {
    uvec4 life, path, label;
    sweep_shape hitbox;
    ivec2 earlier_axis; // of a piercing bullet, a tick ago
};

struct outcome {
    uint stopped_by; // a target, or NO_INDEX
    ivec2 position;  // where
    uint grazed;     // a bit for each player
};

void on_hit(suspect bullet, uint target, int time, ivec2 position);

// `path` is as it is after the move.
suspect suspect_at(uint slot, uvec4 life, uvec4 path, uvec4 name) {
    ivec2 facing = facing_at(slot, path);
    ivec2 axis = vector_unit(facing);
    // One that has not turned by more than the packing loses keeps its exact axis.
    uint earlier = has(life.x, BULLET_PIERCING) ? fetch(axes, slot).x : 0u;
    return suspect(life, path, name, hitbox_of(life.x, axis),
                   earlier == facing_pack(facing) ? axis : vector_unit(facing_unpack(earlier)));
}

walk walk_for(uint flags, ivec4 box) {
    if (has(flags, BULLET_LASER))
        return walk_hostile(0u);
    if (has(flags, BULLET_FRIENDLY))
        return walk_enemies(box);
    return walk_hostile(has(flags, BULLET_FALLS) ? tick.hostile_candidates
                                                 : tick.player_candidates);
}

outcome find_contacts(suspect bullet) {
    uint flags = bullet.life.x;
    ivec2 end = bullet_position(bullet.path), start = end - bullet_move(bullet.path);
    sweep_shape earlier_shape = bullet.hitbox;
    earlier_shape.axis = bullet.earlier_axis;

    outcome result = {NO_INDEX, ivec2(0), 0u};
    uvec2 earliest = uvec2(NEVER); // y time, x id
    uint pierced = 0u;
    uvec4 graze_times = uvec4(NEVER);
    walk w = walk_for(flags, box_widened(box_round(start, end), sweep_extent(bullet.hitbox)));
    do {
        uint index = walk_goes_on(w) ? walk_step(w) : NO_INDEX;
        target_record target = target_at(index == NO_INDEX ? 0u : index);
        int time =
            sweep_contact(sum_with(bullet.hitbox, target), start - target.from, end - target.to);
        if (index == NO_INDEX || time == SWEEP_MISS)
            continue;
        bool takes_hits = index < TARGET_GRAZES || index >= TARGET_ENEMIES;
        if (!takes_hits && index < TARGET_HOLES) {
            bvec4 whose = equal(uvec4(0u, 1u, 2u, 3u), uvec4(index - TARGET_GRAZES));
            graze_times = mix(graze_times, uvec4(time), whose);
        } else if (takes_hits && has(flags, BULLET_PIERCING)) {
            pierced |= index < TARGET_GRAZES ? 1u << index : 0u;
            if (bullet.life.y == tick.now || !was_inside(earlier_shape, start, target))
                on_hit(bullet, index, time, point_along(start, end, time));
        } else if (wide_less(uvec2(target.id, time), earliest)) {
            earliest = uvec2(target.id, time);
            result.stopped_by = index;
        }
    } while (walk_goes_on(w));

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
