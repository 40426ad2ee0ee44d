// For each laser record, after the move. Gives it the size of its guise, extends its trail, tests
// it against the players, and marks its bullet when it hits. Reads its bullet's rows and targets;
// adds grazes to totals.
#include "bullets/counters.glsl"
#include "bullets/hits/margin.glsl"
#include "bullets/lasers/swing.glsl"
#include "bullets/targets/candidates.glsl"
#include "gpu/mark.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
READS(motion);
READS(course);
READS(guise);
READS(combat);
UPDATES(lasers);
WRITES(trails);
WRITES(totals);

// A turn this close to a half has no short way round.
#define ABOUT_TURN_TIE 0x10000u

// A laser that bounces or turns about does not swing through the angles between.
laser_pose posed(laser_pose pose, uint angle, bool bounced) {
    bool jumps = bounced || int_magnitude(int(angle - pose.angle)) > TURN_HALF - ABOUT_TURN_TIE;
    return laser_pose(pose.slot, angle, jumps ? angle : pose.angle, pose.angle);
}

// Returns a bit for each target that it touches.
uint touch_players(beam b, swing s, ivec4 bounds, uint teams) {
    uint touched = 0u;
    uint entry = 0u;
    do {
        uint target = fetch(candidates, entry) & CANDIDATE_TARGET_MASK;
        touch found = beam_touch(b, s, bounds, fetch(targets, target));
        bool touches = found.time != SWEEP_MISS && is_foe(teams, target);
        touched |= touches ? 1u << target : 0u;
        // A player comes before the circle in which it grazes.
        uint player = target % TARGET_GRAZES;
        if (touches && (target == player || !has(touched, 1u << player)))
            lasers[b.laser].contacts[player] = laser_contact(found.position, found.time, 0u);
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

// Of the players whom it is due to hit, the first `most`: by time, then by distance and number.
uint first_hits(beam b, uint due, uint most) {
    while (most != 0u && uint(bitCount(due)) > most) {
        uvec2 latest = uvec2(0u);
        for (uint left = due; left != 0u; left &= left - 1u) {
            uint player = uint(findLSB(left)) % TARGET_GRAZES;
            laser_contact contact = lasers[b.laser].contacts[player];
            uvec2 key = hit_order(b, touch(contact.time, contact.position), player);
            latest = wide_less(key, latest) ? latest : key;
        }
        due &= ~(1u << latest.x);
    }
    return due;
}

// A straight laser that turns may yet swing in. A curved one stays until its tail has left too.
bool laser_has_left(beam b, swing s, uint flags, bullet_guise own, bullet_motion path,
                    ivec4 bounds) {
    if (b.shape.kind == LASER_CURVED)
        return has_left(flags, own, path, bounds) &&
               !boxes_meet(tick.bounds, box_round(beam_node(b, 0u), beam_node(b, b.pieces / 2u)));
    ivec4 reach = box_widened(ivec4(b.head, b.head), ivec2(b.shape.span + b.shape.half_width));
    return has_left(flags, own, path, s.turn != 0 ? reach : bounds);
}

void main() {
    uint laser = gl_GlobalInvocationID.x;
    if (laser >= read(counters).lasers.items)
        return;
    laser_shape shape = load(lasers, laser).shape;
    if (shape.kind == 0u)
        return;
    laser_pose pose = load(lasers, laser).pose;
    laser_timers timers = load(lasers, laser).timers;
    uint slot = pose.slot;
    bullet_state life = fetch(state, slot);
    if (!bullet_active(life, tick.now))
        return;
    bullet_motion path = fetch(motion, slot);
    bullet_guise own = fetch(guise, slot);
    shape = laser_in_guise(shape, own);
    pose = posed(pose, fetch(course, slot).angle, has(timers.flags, LASER_BOUNCED));
    beam b = beam_of(laser, shape, life.first_tick, path.position, pose);
    swing s = swing_of(pose, path);
    ivec4 bounds = shape.kind == LASER_STRAIGHT ? swing_bounds(b, s) : beam_bounds(b);

    bool friendly = has(life.flags, BULLET_FRIENDLY);
    uint touched = 0u;
    if (!has(life.flags, BULLET_FRIENDLY | BULLET_HARMLESS) &&
        !laser_warns(shape, life.first_tick, tick.now) && tick.player_candidates != 0u)
        touched = touch_players(b, s, bounds, fetch(combat, slot).teams);
    timers.hits = first_hits(b, run_timers(timers.until_hit, touched, LASER_HIT_TICKS),
                             fetch(combat, slot).hits_left);
    timers.flags = laser_has_left(b, s, life.flags, own, path, bounds) ? LASER_HAS_LEFT : 0u;
    uint grazed =
        run_timers(timers.until_graze, touched >> TARGET_GRAZES & ~touched, LASER_GRAZE_TICKS);
    timers.flags |= grazed << LASER_GRAZED_SHIFT;
    if (timers.hits != 0u || has(grazed, tick.listed_grazes))
        mark(slot, 0u);
    for (; grazed != 0u; grazed &= grazed - 1u)
        atomicAdd(totals[findLSB(grazed)].grazes, 1u);

    if (own.laser_width != 0)
        lasers[laser].shape = shape;
    lasers[laser].pose = pose;
    lasers[laser].timers = timers;
    // A friendly laser starts by forgetting all enemies.
    uint nodes = !friendly ? 1u : life.first_tick == tick.now ? TRAIL_NODES : 0u;
    for (uint node = 0u; node < nodes; node++)
        trails[trail_node(laser, tick.now + node)] = friendly ? ivec2(0) : path.position;
}
