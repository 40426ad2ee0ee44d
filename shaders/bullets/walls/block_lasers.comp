// For each laser record, after the move. Casts a straight beam as it is at the end of the
// tick, and at times on its way there, and writes to walling how much of it walls hide. Notes a
// touch on the beat of its hits.
#include "bullets/counters.glsl"
#include "bullets/targets/targets.glsl"
#include "bullets/walls/cast.glsl"
#include "bullets/walls/touch.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
READS(motion);
READS(course);
READS(lasers);
READS(guise);
UPDATES(walling);

#define MOST_POSES 8
#define POSE_GAP_BITS (POSITION_BITS + 3) // that its tip travels from one to the next
#define MOST_TILES_ALONG 1024             // of all its poses, since llvmpipe rations loops

int poses_for(int span, int turn, ivec2 move) {
    int arc = int(uint_mul_high(int_magnitude(turn), uint(span))); // over 2 pi
    int gaps = (arc >> (POSE_GAP_BITS - 3)) + (abs(move.x) + abs(move.y) >> POSE_GAP_BITS);
    return max(min(min(gaps + 1, MOST_POSES), MOST_TILES_ALONG / (span / walls.tile_size + 1)), 1);
}

uint hidden_by(wall_meeting met, int span) {
    return uint(span - mul_shift(span, met.time, UNIT_BITS));
}

// Returns the place of the touch that it has noted, or NO_INDEX.
uint block_laser(uint laser) {
    if (laser >= read(counters).lasers.items)
        return NO_INDEX;
    laser_shape shape = fetch(lasers, laser).shape;
    laser_pose pose = fetch(lasers, laser).pose;
    if (shape.kind != LASER_STRAIGHT)
        return NO_INDEX;
    shape = laser_in_guise(shape, fetch(guise, pose.slot));
    bullet_state life = fetch(state, pose.slot);
    bullet_walling own = load(walling, pose.slot);
    if (!bullet_visible(life, tick.now) || has(own.flags, WALLING_PASSES))
        return NO_INDEX;
    bullet_motion path = fetch(motion, pose.slot);
    bool moves = bullet_active(life, tick.now);
    ivec2 move = moves ? path.move : ivec2(0), start = path.position - move;
    int span = min(int(shape.span), SWEEP_LIMIT - SWEEP_SLACK);
    int turn = int(fetch(course, pose.slot).angle - pose.angle);
    wall_body body = wall_body(ivec2(0), max(int(shape.half_width), LEAST_BODY));

    int poses = poses_for(span, turn, move), left = poses;
    uint most_hidden = own.hidden;
    wall_meeting at_end = no_wall(ivec2(0));
    do {
        int time = left * SWEEP_END / poses;
        ivec2 axis = turn_vector(pose.angle + uint(mul_shift(turn, time, 16)));
        ivec2 head = position_clamp(start + vector_scale(move, time, 16));
        bool stirred = false;
        wall_meeting met = cast_at_walls(head, vector_scale(axis, span, UNIT_BITS), body,
                                         shape_cast(NO_INDEX, 0, true), stirred);
        most_hidden = max(most_hidden, hidden_by(met, span));
        if (left == poses)
            at_end = met;
    } while (--left > 0);
    walling[pose.slot].hidden = hidden_by(at_end, span);
    walling[pose.slot].hidden_before = most_hidden;

    uint first_harm = life.first_tick + shape.warning_ticks;
    if (at_end.wall == NO_INDEX || !moves || has(own.flags, WALLING_MET) || tick.now < first_harm ||
        (tick.now - first_harm) % LASER_HIT_TICKS != 0u)
        return NO_INDEX;
    note_touch(pose.slot, pose.slot, at_end, uint(SWEEP_END),
               bullet_motion(path.position + at_end.move, move));
    return pose.slot;
}

void main() {
    finish_casts(block_laser(gl_GlobalInvocationID.x), false);
}
