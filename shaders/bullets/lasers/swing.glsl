// Sweeps a laser and a target through the tick.
//
// Seen from a straight laser that turns, a target follows an arc. That is cut in halves, earliest
// first, until a chord stands for a part of it within an eighth of a pixel. A part is left whole
// when its chord misses by more than the arc can stray.
#include "bullets/lasers/beam.glsl"
#include "bullets/targets/targets.glsl"

#define STRAY_BITS 4 // of fraction
#define MOST_STRAY (2048 << STRAY_BITS)
#define MOST_HALVINGS 12
#define RADIANS_IN_A_TURN 411775 // 16.16

// How a laser has moved. After its turn it may jump to the angle that it ends with.
struct swing {
    ivec2 move;
    uint from, to;
    int turn;
};

struct touch {
    int time;       // or SWEEP_MISS
    ivec2 position; // on the laser
};

// Hits are in order of time, then of the half pixels from the laser's head, and then of id.
uvec2 hit_order(beam b, touch found, uint id) {
    ivec2 away = abs(found.position - b.head) >> (POSITION_BITS - 1);
    return uvec2(id, uint(found.time) << 14 | uint(min(max(away.x, away.y), 0x3FFF)));
}

swing swing_of(laser_pose pose, bullet_motion path) {
    return swing(path.move, pose.earlier_angle, pose.angle, int(pose.angle - pose.swung_from));
}

// A straight laser as it was at a time of the tick.
beam beam_at(beam b, swing s, int time) {
    b.shape.span = b.span_in_swing;
    b.head += vector_scale(s.move, time, 16) - s.move;
    b.axis = turn_vector(s.from + uint(mul_shift(s.turn, time, 16)));
    return b;
}

// A box round all that a straight laser may have covered.
ivec4 swing_bounds(beam b, swing s) {
    ivec2 earlier_tip = vector_scale(turn_vector(s.from), int(b.shape.span), UNIT_BITS);
    ivec2 tip = vector_scale(b.axis, int(b.shape.span), UNIT_BITS);
    int radians = mul_shift(int(int_magnitude(s.turn) >> 1), RADIANS_IN_A_TURN, 31);
    int bulge = min(mul_shift(mul_shift(int(b.shape.span) / 8, radians, 16), radians, 16),
                    int(b.shape.span));
    ivec4 tips = box_widened(box_round(earlier_tip, tip), ivec2(bulge));
    tips = clamp(ivec4(min(tips.xy, 0), max(tips.zw, 0)), -int(b.shape.span), int(b.shape.span));
    return box_widened(box_round(b.head - s.move, b.head) + tips,
                       ivec2(b.shape.half_width + SWEEP_BAND));
}

// How far the arc can stray from its chord: x falls to a quarter with each halving, and y, which
// comes of a box turning with the view, to a half.
ivec2 strays(beam b, swing s, target_record target) {
    const int dropped = POSITION_BITS - STRAY_BITS;
    int radians = mul_shift(int(int_magnitude(s.turn) >> 1), RADIANS_IN_A_TURN, 31);
    ivec2 moved = abs((target.to >> dropped) - (target.from >> dropped) - (s.move >> dropped));
    ivec2 away = abs((target.to >> dropped) - (b.head >> dropped));
    int speed = moved.x + moved.y;
    int distance = max(away.x, away.y) + min(away.x, away.y) / 2 + speed;
    int bend = mul_shift(mul_shift(distance / 8, radians, 16) + speed / 4, radians, 16);
    return ivec2(bend,
                 mul_shift((target.half_size.x + target.half_size.y) >> dropped, radians, 16));
}

// `bounds` is round all that the laser may have covered.
touch beam_touch(beam b, swing s, ivec4 bounds, target_record target) {
    bool straight = b.shape.kind == LASER_STRAIGHT;
    bool near = boxes_meet(bounds, target_bounds(target, 0));
    // A target that has jumped counts where it started, as it does for a bullet.
    if (!sweep_within_limit(target.from.x, target.to.x) ||
        !sweep_within_limit(target.from.y, target.to.y))
        target.to = target.from;
    ivec2 stray = straight ? strays(b, s, target) : ivec2(0);
    bool jumps = s.from + uint(s.turn) != s.to || b.span_in_swing != b.shape.span;
    int parts = straight ? 1 + int(jumps) : int(b.pieces);

    touch found = {SWEEP_MISS, ivec2(0)};
    int part = 0, halvings = 0;
    do {
        bool swings = straight && part < 1 << halvings;
        int start = swings ? (part << 16) >> halvings : straight ? SWEEP_END : 0;
        int end = swings ? start + (SWEEP_END >> halvings) : SWEEP_END;
        beam before = beam_at(b, s, start), after = swings ? beam_at(b, s, end) : b;
        capsule piece = beam_piece(after, straight ? 0u : uint(part));
        ivec2 from = point_along(target.from, target.to, start);
        ivec2 to = point_along(target.from, target.to, end);
        if (swings)
            from = after.head +
                   vector_rotate(vector_unrotate(from - before.head, before.axis), after.axis);

        int error = swings && halvings < MOST_HALVINGS
                        ? (stray.x >> 2 * halvings) + (stray.y >> halvings)
                        : 0;
        piece.shape.radius +=
            error == 0 ? 0 : (min(error, MOST_STRAY) + 2) << (POSITION_BITS - STRAY_BITS);
        int time =
            sweep_contact(sum_with(piece.shape, target), from - piece.centre, to - piece.centre);
        bool too_coarse = error > MOST_STRAY || !sweep_within_limit(from.x, to.x) ||
                          !sweep_within_limit(from.y, to.y);
        if (error != 0 && (time != SWEEP_MISS || too_coarse)) {
            part *= 2;
            halvings++;
            continue;
        }
        if (near && time != SWEEP_MISS)
            found = touch(start + mul_shift(end - start, time, 16),
                          capsule_nearest(piece, point_along(from, to, time)));
        part++;
        int finished = min(findLSB(part), halvings);
        part >>= finished;
        halvings -= finished;
    } while (near && found.time == SWEEP_MISS && part >> halvings < parts);
    return found;
}
