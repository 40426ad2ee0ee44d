// The actions that take a direction or a speed: those of the next shot, and ramps.
//
// Directions here are 32.32 turns clockwise from up, as BulletML has them. The whole turns decide
// which way a ramp goes round when both ways are as long.
#ifndef SHARED_MACHINE_COURSES_H
#define SHARED_MACHINE_COURSES_H

#include "shared/machine/hooks.h"

// Angles that differ by less than this, a millionth of a turn, tie.
#define TIE_ANGLE 4096u

SHARED uvec2 bearing_of(uint angle) {
    uint bearing = angle + TURN_QUARTER;
    return uvec2(bearing, bearing > ~TIE_ANGLE ? ~0u : 0u);
}

// Into 0 to 1 by whole turns. A whole number of turns above zero stays 1.
SHARED uvec2 wrapped(uvec2 direction) {
    bool above = to_int(direction.y) >= 1, below = to_int(direction.y) < 0;
    uint whole = (direction.x <= TIE_ANGLE && above)   ? 1u
                 : (direction.x > ~TIE_ANGLE && below) ? ~0u
                                                       : 0u;
    return uvec2(direction.x, whole);
}

SHARED int speed_from_fixed(uvec2 speed) {
    uvec2 rounded = wide_add(speed, uvec2(1u << (31 - SPEED_BITS), 0u));
    return speed_clamp(wide_to_int(wide_sar(rounded, 32 - SPEED_BITS)));
}

// The accumulator as a direction of the instruction's type.
SHARED uvec2 typed_direction(MACHINE self) {
    uint type = m.op.i.type;
    uvec2 aim = bearing_of(SIMPLE_MACHINE ? 0u : m.body.aim);
    uvec2 base = type == TYPE_AIM        ? aim
                 : type == TYPE_RELATIVE ? bearing_of(m.body.heading.angle)
                 : type == TYPE_SEQUENCE ? uvec2(m.progress.sequence.direction, 0u)
                                         : uvec2(0u, 0u);
    bool unset = type == TYPE_SEQUENCE && !has(m.flags, SCRIPT_HAS_DIRECTION);
    return unset ? aim : wrapped(wide_add(base, m.op.as_fixed));
}

// The same as a speed, or as the part of the drift that the instruction ramps.
SHARED uvec2 typed_speed(MACHINE self) {
    uint type = m.op.i.type;
    int own = DOES(DO_RAMP_DRIFT_X)   ? m.body.heading.drift.x
              : DOES(DO_RAMP_DRIFT_Y) ? m.body.heading.drift.y
                                      : m.body.heading.speed;
    uvec2 base = type == TYPE_RELATIVE   ? wide_shl(wide_from_int(own), 32 - SPEED_BITS)
                 : type == TYPE_SEQUENCE ? m.progress.sequence.speed
                                         : uvec2(0u, 0u);
    bool unset = type == TYPE_SEQUENCE && !has(m.flags, SCRIPT_HAS_SPEED);
    return unset ? uvec2(0u, 1u) : wide_add(base, m.op.bounded);
}

// A ramp of TYPE_SEQUENCE has a gain for each tick, and any other a goal. `part` may be NO_INDEX.
SHARED void order_ramp(MACHINE self, uint part, uvec2 goal) {
    bool gains = m.op.i.type == TYPE_SEQUENCE;
    uvec2 gain = part == RAMP_ANGLE ? m.op.as_fixed : m.op.bounded;
    ramp_order order = {gains ? gain : goal,
                        m.op.argument == TERM_CALCULATED ? m.term : to_int(m.op.argument), m.clock};
    m.angle_ramp = part == RAMP_ANGLE ? order : m.angle_ramp;
    m.speed_ramp = part == RAMP_SPEED ? order : m.speed_ramp;
    m.drift_x_ramp = part == RAMP_DRIFT_X ? order : m.drift_x_ramp;
    m.drift_y_ramp = part == RAMP_DRIFT_Y ? order : m.drift_y_ramp;
    uint bit = part == NO_INDEX ? 0u : 1u << (part % RAMPS);
    m.started_ramps |= bit;
    m.gaining_ramps = (m.gaining_ramps & ~bit) | (gains ? bit : 0u);
}

SHARED void do_courses(MACHINE self) {
    bool has_goal = m.op.i.type != TYPE_SEQUENCE, sets_direction = false, sets_speed = false;
    uint ramp = NO_INDEX;
    if (DOES(DO_DIRECTION))
        sets_direction = true;
    if (DOES(DO_SPEED))
        sets_speed = true;
    if (DOES(DO_TERM))
        m.term = int_clamp(m.op.whole, -TICK_LIMIT, TICK_LIMIT);
    if (DOES(DO_RAMP_ANGLE)) {
        ramp = RAMP_ANGLE;
        sets_direction = has_goal;
    }
    if (DOES(DO_RAMP_SPEED)) {
        ramp = RAMP_SPEED;
        sets_speed = has_goal;
    }
    if (DOES(DO_RAMP_DRIFT_X))
        ramp = RAMP_DRIFT_X;
    if (DOES(DO_RAMP_DRIFT_Y))
        ramp = RAMP_DRIFT_Y;

    uvec2 direction = typed_direction(self), speed = typed_speed(self);
    shot_sequence last = m.progress.sequence;
    m.progress.sequence.direction = sets_direction ? direction.x : last.direction;
    m.progress.sequence.speed = sets_speed ? speed : last.speed;
    m.flags |= (sets_direction ? SCRIPT_HAS_DIRECTION : 0u) | (sets_speed ? SCRIPT_HAS_SPEED : 0u);
    order_ramp(self, ramp, ramp == RAMP_ANGLE ? direction : speed);
}

// The short way round. At a half turn, the way that crosses straight up.
SHARED uvec2 turn_toward(uvec2 goal, uint angle) {
    uvec2 gap = wide_sub(goal, bearing_of(angle));
    bool ties = gap.x - (TURN_HALF - TIE_ANGLE) <= 2u * TIE_ANGLE;
    return ties ? uvec2(gap.x, wide_is_negative(gap) ? 0u : ~0u) : wide_from_int(to_int(gap.x));
}

// One that the run has started. It divides, so it is left until the run has ended.
SHARED script_ramp machine_ramp(MACHINE self, uint part) {
    ramp_order order = part == RAMP_ANGLE     ? m.angle_ramp
                       : part == RAMP_SPEED   ? m.speed_ramp
                       : part == RAMP_DRIFT_X ? m.drift_x_ramp
                                              : m.drift_y_ramp;
    uint from = course_part(m.body.heading, part);
    uvec2 change = part == RAMP_ANGLE ? turn_toward(order.value, from)
                                      : wide_from_int(speed_from_fixed(order.value) - to_int(from));
    uvec2 rate = wide_div_int(wide_shl(change, RAMP_BITS), to_uint(int_max(order.term, 1)));
    if (has(m.gaining_ramps, 1u << part)) {
        rate = wide_shl(order.value, part == RAMP_ANGLE ? RAMP_BITS : RAMP_BITS + SPEED_BITS - 32);
        uvec2 total = wide_with_sign(wide_scale(rate, int_magnitude(order.term)), order.term < 0);
        change.x = to_uint(wide_round_shift(total, RAMP_BITS));
    }
    script_ramp ramp = {from + change.x, order.clock + to_uint(int_max(order.term, 0)), rate};
    return ramp;
}

#endif
