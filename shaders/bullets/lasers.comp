// For each laser record, after the move. Extends its trail, tests it against the players, and marks
// its bullet when it hits. Reads its bullet's rows and targets; adds grazes to totals.
#include "bullets/beam.glsl"
#include "bullets/candidates.glsl"
#include "bullets/counters.glsl"
#include "gpu/mark.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
READS(motion);
READS(course);
UPDATES(lasers);
WRITES(uvec2, trails);
WRITES(uvec4, totals);

// Where a point would have started if a straight laser had stood still, and the point had made the
// laser's move and turn in reverse.
ivec2 carried_along(ivec2 point, beam b, ivec2 move, uint earlier_angle) {
    ivec2 local = vector_unrotate(point - (b.head - move), turn_vector(earlier_angle));
    return b.head + vector_rotate(local, b.axis);
}

// Returns a bit for each target that it touches.
uint touch_players(beam b, ivec2 move, uint earlier_angle) {
    ivec4 bounds = beam_bounds(b);
    bool straight = b.shape.x == LASER_STRAIGHT;
    uint touched = 0u;
    uint piece = 0u;
    for (uint entry = 0u; entry < tick.player_candidates;) {
        uint target = fetch(candidates, entry).x & CANDIDATE_TARGET_MASK;
        target_record player = target_at(target);
        capsule part = beam_piece(b, piece);
        ivec2 from = straight ? carried_along(player.from, b, move, earlier_angle) : player.from;
        int time = sweep_contact(sum_with(part.shape, player), from - part.centre,
                                 player.to - part.centre);
        if (time != SWEEP_MISS) {
            touched |= 1u << target;
            if (target < TARGET_GRAZES)
                lasers[laser_row(b.laser, LASER_CONTACT + target)] =
                    uvec4(capsule_nearest(part, point_along(from, player.to, time)), time, 0u);
        }
        piece++;
        if (time != SWEEP_MISS || piece == b.pieces ||
            !boxes_meet(bounds, target_bounds(player, 0))) {
            piece = 0u;
            entry++;
        }
    }
    return touched;
}

// Counts down a byte for each player. Returns the touched players whose wait was over.
uint run_timers(inout uint timers, uint touched, uint interval) {
    uint due = 0u;
    for (int player = 0; player < 4; player++) {
        uint left = bitfieldExtract(timers, 8 * player, 8);
        bool fires = left == 0u && has(touched, 1u << player);
        due |= fires ? 1u << player : 0u;
        timers = bitfieldInsert(timers, max(fires ? interval : left, 1u) - 1u, 8 * player, 8);
    }
    return due;
}

void main() {
    uint laser = gl_GlobalInvocationID.x;
    if (laser >= items_in(COUNTER_ROW_LASERS))
        return;
    uvec4 shape = load(lasers, laser_row(laser, LASER_SHAPE));
    if (shape.x == 0u)
        return;
    uvec4 pose = load(lasers, laser_row(laser, LASER_POSE));
    uvec4 timers = load(lasers, laser_row(laser, LASER_TIMERS));
    uint slot = pose.x;
    uvec4 life = fetch(state, slot);
    if (!bullet_active(life, tick.now))
        return;
    uvec4 path = fetch(motion, slot);
    uint angle = fetch(course, slot).x;

    bool harms = !laser_warns(shape, life.y, tick.now);
    uint touched = 0u;
    if (harms && !has(life.x, BULLET_FRIENDLY))
        touched = touch_players(beam_of(laser, shape, life.y, bullet_position(path), angle),
                                bullet_move(path), pose.y);
    // A friendly laser uses the first player's timer for all the enemies.
    if (harms && has(life.x, BULLET_FRIENDLY))
        touched = 1u;
    timers.z = run_timers(timers.x, touched, LASER_HIT_TICKS);
    uint grazed = run_timers(timers.y, touched >> TARGET_GRAZES & ~touched, LASER_GRAZE_TICKS);
    for (; grazed != 0u; grazed &= grazed - 1u)
        atomicAdd(totals[findLSB(grazed)].w, 1u);
    if (timers.z != 0u)
        mark(slot, 0u);

    lasers[laser_row(laser, LASER_POSE)] = uvec4(slot, angle, pose.y, 0u);
    lasers[laser_row(laser, LASER_TIMERS)] = timers;
    trails[trail_node(laser, tick.now)] = path.xy;
}
