// Finds what a marked bullet touches in this tick. One pass counts the hits and a second lists
// them, so this must give both the same answer.
#include "bullets/axes.glsl"
#include "bullets/beam.glsl"
#include "bullets/candidates.glsl"

READS(motion);
READS(label);
READS(course);
READS(traits);
READS(lasers);
READS(axes);

struct suspect {
    uvec4 life, path, label;
    uint packed_axis; // of a piercing bullet, a tick ago
    beam ray;         // of a laser
};

struct outcome {
    uint stopped_by; // a target, or NO_INDEX
    ivec2 position;  // where
    uint grazed;     // a bit for each player
};

void on_hit(suspect bullet, uint target, int time, ivec2 position);

suspect suspect_at(uint slot, uvec4 life) {
    uvec4 path = fetch(motion, slot);
    bool is_laser = has(life.x, BULLET_LASER);
    // Marked bullets are far apart, so each row that is read costs a line of cache.
    uint laser = is_laser ? traits_unpack(fetch(traits, slot)).extra : 0u;
    uint angle = is_laser || path.zw == uvec2(0u) ? fetch(course, slot).x : 0u;
    return suspect(life, path, fetch(label, slot),
                   fetch(axes, slot / 2u).x >> (slot % 2u * 16u) & 0xFFFFu,
                   beam_of(laser, fetch(lasers, laser_row(laser, LASER_SHAPE)), life.y,
                           bullet_position(path), angle));
}

// A piercing bullet hit this target when it went in. Both shapes are as they were a tick ago.
bool was_inside(suspect bullet, sweep_shape hitbox, target_record target, ivec2 from) {
    return bullet.life.y < tick.now && target.detail.w == 0u &&
           sweep_inside(target_sum(hitbox, ivec2(target.detail.xy), int(target.detail.z)), from);
}

uint laser_hits_due(suspect bullet) {
    uint due = fetch(lasers, laser_row(bullet.ray.laser, LASER_TIMERS)).z;
    return has(bullet.life.x, BULLET_LASER) ? due : 0u;
}

walk walk_for(suspect bullet, ivec4 box) {
    uint flags = bullet.life.x;
    if (has(flags, BULLET_LASER) && (!has(flags, BULLET_FRIENDLY) || laser_hits_due(bullet) == 0u))
        return walk_hostile(0u);
    if (has(flags, BULLET_FRIENDLY))
        return walk_enemies(box);
    return walk_hostile(has(flags, BULLET_FALLS) ? tick.hostile_candidates
                                                 : tick.player_candidates);
}

// The laser pass has already found these.
void replay_laser_hits(suspect bullet) {
    uint due = has(bullet.life.x, BULLET_FRIENDLY) ? 0u : laser_hits_due(bullet);
    for (; due != 0u; due &= due - 1u) {
        uint player = uint(findLSB(due)) & 3u;
        ivec4 contact = ivec4(fetch(lasers, laser_row(bullet.ray.laser, LASER_CONTACT + player)));
        on_hit(bullet, player, contact.z, contact.xy);
    }
}

outcome find_contacts(suspect bullet) {
    uint flags = bullet.life.x;
    bool is_laser = has(flags, BULLET_LASER);
    ivec2 move = is_laser ? ivec2(0) : bullet_move(bullet.path);
    ivec2 axis = move != ivec2(0) ? vector_unit(move) : bullet.ray.axis;
    capsule body = capsule(bullet_position(bullet.path), hitbox_of(flags, axis));
    if (is_laser)
        body = beam_piece(bullet.ray, 0u);
    ivec2 start = body.centre - move;
    sweep_shape earlier_shape = body.shape;
    earlier_shape.axis = earlier_axis(bullet.packed_axis, body.shape.axis);

    outcome result = {NO_INDEX, ivec2(0), 0u};
    uvec2 earliest = uvec2(NEVER); // y time, x id
    uint pierced = 0u;
    uvec4 graze_times = uvec4(NEVER);
    ivec4 box = box_widened(box_round(start, body.centre), sweep_extent(body.shape));
    walk w = walk_for(bullet, box);
    do {
        uint index = walk_goes_on(w) ? walk_step(w) : NO_INDEX;
        target_record target = target_at(index == NO_INDEX ? 0u : index);
        int time = sweep_contact(sum_with(body.shape, target), start - target.from,
                                 body.centre - target.to);
        if (index == NO_INDEX || time == SWEEP_MISS)
            continue;
        bool takes_hits = index < TARGET_GRAZES || index >= TARGET_ENEMIES;
        if (!takes_hits && index < TARGET_HOLES) {
            bvec4 whose = equal(uvec4(0u, 1u, 2u, 3u), uvec4(index - TARGET_GRAZES));
            graze_times = mix(graze_times, uvec4(time), whose);
        } else if (takes_hits && has(flags, BULLET_PIERCING | BULLET_LASER)) {
            pierced |= index < TARGET_GRAZES ? 1u << index : 0u;
            if (is_laser || !was_inside(bullet, earlier_shape, target, start - target.from))
                on_hit(bullet, index, time,
                       is_laser ? capsule_nearest(body, target.to)
                                : point_along(start, body.centre, time));
        } else if (wide_less(uvec2(target.id, time), earliest)) {
            earliest = uvec2(target.id, time);
            result.stopped_by = index;
        }
    } while (walk_goes_on(w));
    replay_laser_hits(bullet);

    result.position = point_along(start, body.centre, int(min(earliest.y, uint(SWEEP_END))));
    // It grazes nobody whom it hits, and nobody beyond where it stops.
    uvec4 reached = uvec4(lessThan(graze_times, earliest.yyyy)) << uvec4(0u, 1u, 2u, 3u);
    uint struck = pierced | (result.stopped_by < TARGET_GRAZES ? 1u << result.stopped_by : 0u);
    result.grazed = (reached.x | reached.y | reached.z | reached.w) & ~struck;
    if (result.stopped_by < TARGET_GRAZES ||
        (result.stopped_by >= TARGET_ENEMIES && result.stopped_by != NO_INDEX))
        on_hit(bullet, result.stopped_by, int(earliest.y), result.position);
    return result;
}
