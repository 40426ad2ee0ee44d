// For each laser record, after the move. Extends its trail, tests it against the players, and marks
// its bullet when it hits. Reads its bullet's rows and targets; adds grazes to totals.
#include "bullets/candidates.glsl"
#include "bullets/counters.glsl"
#include "bullets/margin.glsl"
#include "bullets/swing.glsl"
#include "gpu/mark.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
READS(motion);
READS(course);
UPDATES(lasers);
WRITES(uvec2, trails);
WRITES(uvec4, totals);

// A turn this close to a half has no short way round.
#define ABOUT_TURN_TIE 0x10000u

// A laser that bounces or turns about does not swing through the angles between.
uvec4 posed(uvec4 pose, uint angle, bool bounced) {
    bool jumps = bounced || int_magnitude(int(angle - pose.y)) > TURN_HALF - ABOUT_TURN_TIE;
    return uvec4(pose.x, angle, jumps ? angle : pose.y, pose.y);
}

// Returns a bit for each target that it touches.
uint touch_players(beam b, swing s, ivec4 bounds) {
    uint touched = 0u;
    uint entry = 0u;
    do {
        uint target = fetch(candidates, entry).x & CANDIDATE_TARGET_MASK;
        touch found = beam_touch(b, s, bounds, target_at(target));
        touched |= found.time != SWEEP_MISS ? 1u << target : 0u;
        if (found.time != SWEEP_MISS && target < TARGET_GRAZES)
            lasers[laser_row(b.laser, LASER_CONTACT + target)] =
                uvec4(found.position, found.time, 0u);
    } while (++entry < tick.player_candidates);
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

// A straight laser that turns may yet swing in. A curved one stays until its tail has left too.
bool laser_has_left(beam b, swing s, uint flags, uvec4 path, ivec4 bounds) {
    if (b.shape.x == LASER_CURVED)
        return has_left(flags, path, bounds) &&
               !boxes_meet(tick.bounds, box_round(beam_node(b, 0u), beam_node(b, b.pieces / 2u)));
    ivec4 reach = box_widened(ivec4(b.head, b.head), ivec2(b.shape.y + b.shape.z));
    return has_left(flags, path, s.turn != 0 ? reach : bounds);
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
    pose = posed(pose, fetch(course, slot).x, has(timers.w, LASER_BOUNCED));
    beam b = beam_of(laser, shape, life.y, bullet_position(path), pose.y);
    swing s = swing_of(pose, path);
    ivec4 bounds = shape.x == LASER_STRAIGHT ? swing_bounds(b, s) : beam_bounds(b);

    bool friendly = has(life.x, BULLET_FRIENDLY);
    uint touched = 0u;
    if (!friendly && !laser_warns(shape, life.y, tick.now) && tick.player_candidates != 0u)
        touched = touch_players(b, s, bounds);
    timers.z = run_timers(timers.x, touched, LASER_HIT_TICKS);
    timers.w = laser_has_left(b, s, life.x, path, bounds) ? LASER_HAS_LEFT : 0u;
    uint grazed = run_timers(timers.y, touched >> TARGET_GRAZES & ~touched, LASER_GRAZE_TICKS);
    for (; grazed != 0u; grazed &= grazed - 1u)
        atomicAdd(totals[findLSB(grazed)].w, 1u);
    if (timers.z != 0u)
        mark(slot, 0u);

    lasers[laser_row(laser, LASER_POSE)] = pose;
    lasers[laser_row(laser, LASER_TIMERS)] = timers;
    // A friendly laser starts by forgetting all enemies.
    uint nodes = !friendly ? 1u : life.y == tick.now ? TRAIL_NODES : 0u;
    for (uint node = 0u; node < nodes; node++)
        trails[trail_node(laser, tick.now + node)] = friendly ? uvec2(0u) : path.xy;
}
