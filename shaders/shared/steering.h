// How a bullet's own rates and traits change its course in a tick.
#ifndef SHARED_STEERING_H
#define SHARED_STEERING_H

#include "shared/fields.h"

SHARED ivec2 drift_after(ivec2 drift, ivec2 gain) {
    return ivec2(speed_clamp(drift.x + gain.x), speed_clamp(drift.y + gain.y));
}

// By at most the angle `most`, toward what lies at `offset`.
SHARED bullet_course course_homed(bullet_course heading, ivec2 offset, uint most) {
    if (most == 0u || (offset.x | offset.y) == 0)
        return heading;
    bool is_polar = course_is_forward(heading);
    uint travel = is_polar ? heading.angle : vector_angle(course_velocity(heading));
    int error = to_int(vector_angle(offset) - travel);
    uint turn = to_uint(int_with_sign(uint_min(int_magnitude(error), most), error < 0));
    if (!is_polar)
        heading.drift = drift_after(vector_rotate(heading.drift, turn_vector(turn)), ivec2(0, 0));
    heading.angle += turn;
    return heading;
}

// With its speed within the limits. One that is changed becomes wholly polar.
SHARED bullet_course course_limited(bullet_course heading, bullet_traits limits) {
    if (limits.max_speed == 0)
        return heading;
    if ((heading.drift.x | heading.drift.y) == 0) {
        heading.speed = int_clamp(heading.speed, limits.min_speed, limits.max_speed);
        return heading;
    }
    ivec2 velocity = course_velocity(heading);
    int speed = to_int(uint_min(vector_length(velocity), 0x7FFFFFFFu));
    bullet_course polar = {vector_angle(velocity),
                           int_clamp(speed, limits.min_speed, limits.max_speed), ivec2(0, 0)};
    return polar.speed == speed ? heading : polar;
}

// Off the walls that it would pass by `overshoot`.
SHARED bullet_course course_mirrored(bullet_course heading, ivec2 overshoot) {
    heading.angle = overshoot.x != 0 ? TURN_HALF - heading.angle : heading.angle;
    heading.angle = overshoot.y != 0 ? 0u - heading.angle : heading.angle;
    heading.drift.x = overshoot.x != 0 ? -heading.drift.x : heading.drift.x;
    heading.drift.y = overshoot.y != 0 ? -heading.drift.y : heading.drift.y;
    return heading;
}

// How far a move would go past a wall, along one axis. A bullet outside the field may come in.
SHARED int wall_overshoot(int position, int move, int field) {
    int end = position + move;
    return end - int_clamp(end, int_min(position, 0), int_max(position, field));
}

// What a mirrored velocity must gain for the bounce to keep its energy, along one axis. At the end
// of a tick the true speed is u = move + gain / 2, and motion keeps u^2 - 2 gain x. The wall is
// `overshoot` short of where the move would have ended.
SHARED int restoring_gain(int move, int gain, int overshoot) {
    int whole_gain = speed_to_move(gain);
    int at_end = move + whole_gain / 2;
    uvec2 square = wide_sub(wide_mul_int(at_end, at_end), wide_mul_int(2 * whole_gain, overshoot));
    int at_wall = int_with_sign(wide_is_negative(square) ? 0u : wide_sqrt(square), overshoot < 0);
    int change = int_clamp(move - at_wall - whole_gain / 2, -1000 * PIXEL, 1000 * PIXEL);
    return whole_gain == 0 || overshoot == 0 ? 0 : change * (1 << (SPEED_BITS - POSITION_BITS));
}

SHARED int dragged(int speed, uint drag) {
    return speed - mul_shift(speed, to_int(drag), DRAG_BITS);
}

// For the next tick. Its drift has had its gain before the move.
SHARED bullet_course course_after_move(bullet_course heading, bullet_course gains, uint drag) {
    bullet_course after = {heading.angle + gains.angle,
                           dragged(speed_clamp(heading.speed + gains.speed), drag),
                           ivec2(dragged(heading.drift.x, drag), dragged(heading.drift.y, drag))};
    return after;
}

#endif
