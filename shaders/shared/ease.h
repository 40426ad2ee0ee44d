// An ease takes a quantity of a body to a goal along a curve. It belongs to the script that began
// it, whose record it keeps alive, and passes of its own carry it out, so it never wakes the
// script.
//
// It has the layout of a ramp (shared/script.h), and an ease of the course lies in the ramp's own
// row. So whatever shifts or postpones a ramp does the same for an ease. Like a ramp it is worked
// out from its goal in each tick, and no rounding adds up.
#ifndef SHARED_EASE_H
#define SHARED_EASE_H

#include "shared/guise.h"
#include "shared/quantity.h"
#include "shared/script.h"

#define EASE_ROWS 6u

// Of a script's flags.
#define EASING(quantity) (1u << SCRIPT_EASES_SHIFT << (quantity))
#define EASING_POLAR (EASING(QUANTITY_ANGLE) | EASING(QUANTITY_SPEED))
#define EASING_VELOCITY (EASING(QUANTITY_VELOCITY_X) | EASING(QUANTITY_VELOCITY_Y))
#define EASING_POSITION (EASING(QUANTITY_X) | EASING(QUANTITY_Y))
#define EASING_GUISE (EASING(EASED_QUANTITIES) - EASING(QUANTITY_SCALE))

#define MOST_EASE_TICKS (1 << 26)

// An angle's change has this many bits less than an angle, which leaves room for 512 turns.
#define TURNS_DROPPED_BITS 10

BUFFER(script_eases, script_ramp, EASE_ROWS, eased_script, STATE | OPTIONAL)

SHARED uint ease_row(uint script, uint quantity) {
    return script * EASE_ROWS + quantity - RAMPS;
}

// Those that a script with these flags is ramping or easing, as bits.
SHARED uint running_quantities(uint flags) {
    return (flags & SCRIPT_RAMPS) | (flags & SCRIPT_EASES) >> SCRIPT_EASES_SHIFT;
}

// With a term of 0 it is there at once.
SHARED script_ramp ease_of(uint goal, int change, uint now, uint term, uint curve) {
    script_ramp ease = {goal, now + term, uvec2(to_uint(change), term << CURVE_BITS | curve)};
    return ease;
}

// Shares are 2.30. This is for two that are from 0 to 1, and is exact if one of them is either.
SHARED int share_times(int a, int b) {
    return to_int(uint_mul_high(to_uint(a) << 1, to_uint(b) << 1));
}

SHARED int curve_in(uint family, int share) {
    const int overshoot = 1827057613; // 1.70158
    int square = share_times(share, share), cube = share_times(square, share);
    int value = share;
    if (family == CURVE_QUAD)
        value = square;
    if (family == CURVE_CUBIC)
        value = cube;
    if (family == CURVE_QUART)
        value = share_times(square, square);
    if (family == CURVE_SINE)
        value = UNIT_ONE - turn_vector(to_uint(share)).x;
    if (family == CURVE_CIRC)
        value = UNIT_ONE - to_int(wide_sqrt(wide_mul_uint(to_uint(UNIT_ONE - share),
                                                          to_uint(UNIT_ONE) + to_uint(share))));
    if (family == CURVE_BACK)
        value = cube - share_times(overshoot, square - cube);
    return value;
}

// The share of its change that is still to come. `curve` has the term too.
SHARED int share_left(uint curve, uint ticks_left) {
    int left = ticks_left == 0u ? 0 : fraction_of(ticks_left, curve >> CURVE_BITS);
    bool has_halves = has(curve, CURVE_IN) && has(curve, CURVE_OUT);
    bool comes_in = has_halves ? left > UNIT_ONE / 2 : has(curve, CURVE_IN);
    int halved = has_halves ? 1 : 0;
    int part = curve_in(curve & CURVE_FAMILY, (comes_in ? UNIT_ONE - left : left) << halved);
    return comes_in ? UNIT_ONE - (part >> halved) : part >> halved;
}

// That is a long chain of products, so the CPU lists it for each tick of the eases whose terms are
// constants, and the usual passes have builds that only look it up. The first entries are by term
// and curve, and say where each list starts. A term of 0 has the list of one zero after them.
#define LISTED_TERMS 4096u
#define LISTED_CURVES (LISTED_TERMS << CURVE_BITS)
#define LISTED_SHARES (1u << 17)

BUFFER(ease_shares, uint, LISTED_CURVES + LISTED_SHARES, simulation, OPTIONAL)

#ifdef SHARE_LEFT
int SHARE_LEFT(uint curve, uint ticks_left);
#else
#define SHARE_LEFT share_left
#endif

// In tick `now`.
SHARED int ease_share_left(script_ramp ease, uint now) {
    return SHARE_LEFT(ease.rate.y, ease.last_tick - uint_min(ease.last_tick, now));
}

// An angle wraps. The rest are signed, and only a curve that overshoots can leave their range.
SHARED uint ease_value(script_ramp ease, uint quantity, int left) {
    uvec2 rest = wide_mul_int(to_int(ease.rate.x), left);
    return ease.goal - to_uint(quantity == QUANTITY_ANGLE
                                   ? wide_round_shift(rest, UNIT_BITS - TURNS_DROPPED_BITS)
                                   : wide_round_shift(rest, UNIT_BITS));
}

SHARED int eased(script_ramp ease, uint quantity, uint now) {
    return to_int(ease_value(ease, quantity, ease_share_left(ease, now)));
}

// A script's flags, without the bits of an ease that ends in this tick.
SHARED uint flags_after_ease(uint flags, uint bits, script_ramp ease, uint now) {
    return ease.last_tick <= now ? flags & ~bits : flags;
}

SHARED bullet_course course_with(bullet_course heading, uint quantity, int value) {
    heading.angle = quantity == QUANTITY_ANGLE ? to_uint(value) : heading.angle;
    heading.speed = quantity == QUANTITY_SPEED ? speed_clamp(value) : heading.speed;
    return heading;
}

// Wholly polar. At rest it keeps its angle.
SHARED bullet_course course_with_velocity(bullet_course heading, ivec2 velocity) {
    ivec2 allowed = ivec2(speed_clamp(velocity.x), speed_clamp(velocity.y));
    bullet_course polar = {(allowed.x | allowed.y) != 0 ? vector_angle(allowed) : heading.angle,
                           speed_clamp(to_int(vector_length(allowed))), ivec2(0, 0)};
    return polar;
}

SHARED bullet_course course_with_eased_velocity(bullet_course heading, script_ramp x, script_ramp y,
                                                uint now) {
    int left = ease_share_left(x, now);
    return course_with_velocity(heading, ivec2(to_int(ease_value(x, QUANTITY_VELOCITY_X, left)),
                                               to_int(ease_value(y, QUANTITY_VELOCITY_Y, left))));
}

// How a rebound or the host has turned a course: y is negated if it `flips`, and then +x is turned
// to `axis`.
RECORD(course_turn) {
    ivec2 axis;
    bool flips;
};

SHARED course_turn turn_between(bullet_course before, bullet_course after, bool flips) {
    course_turn turn = {
        turn_vector(flips ? after.angle + before.angle : after.angle - before.angle), flips};
    return turn;
}

// As course_mirrored does.
SHARED course_turn turn_at_edges(ivec2 overshoot) {
    course_turn turn = {ivec2(overshoot.x != 0 ? -UNIT_ONE : UNIT_ONE, 0),
                        (overshoot.x != 0) != (overshoot.y != 0)};
    return turn;
}

RECORD(velocity_ease) {
    script_ramp x, y;
};

SHARED ivec2 vector_turned(uint x, uint y, course_turn turn) {
    return vector_rotate(ivec2(to_int(x), to_int(turn.flips ? 0u - y : y)), turn.axis);
}

// A velocity that is being eased turns as a whole, with its goal.
SHARED velocity_ease velocity_ease_turned(velocity_ease ease, course_turn turn) {
    ivec2 goal = vector_turned(ease.x.goal, ease.y.goal, turn);
    ivec2 change = vector_turned(ease.x.rate.x, ease.y.rate.x, turn);
    ease.x.goal = to_uint(goal.x);
    ease.y.goal = to_uint(goal.y);
    ease.x.rate.x = to_uint(change.x);
    ease.y.rate.x = to_uint(change.y);
    return ease;
}

// An emitter's threads each have a copy of its body. In its row of `motion`, one says what it has
// done to that, in the bits of a script's flags.
RECORD(thread_changes) {
    ivec2 position;
    uint ended; // in the other threads too
    uint assigned;
};

SHARED ivec2 position_assigned(ivec2 position, thread_changes made) {
    return ivec2(has(made.assigned, EASING(QUANTITY_X)) ? made.position.x : position.x,
                 has(made.assigned, EASING(QUANTITY_Y)) ? made.position.y : position.y);
}

SHARED bullet_course course_assigned(bullet_course heading, bullet_course copy, uint assigned) {
    heading.angle = has(assigned, EASING(QUANTITY_ANGLE)) ? copy.angle : heading.angle;
    heading.speed = has(assigned, EASING(QUANTITY_SPEED)) ? copy.speed : heading.speed;
    return heading;
}

// Gathers, over all the threads in order, what the others have ended for one of them. Of two that
// change a quantity in one tick, the later counts.
SHARED uint ended_with(uint ended, thread_changes made, bool is_own) {
    return is_own ? ended & ~made.ended : ended | made.ended;
}

// A thread's flags, once others have ended these.
SHARED uint flags_outdone(uint flags, uint ended) {
    return flags & ~(ended | (has(ended, EASING_POSITION) ? SCRIPT_TIED : 0u));
}

SHARED int guise_part(bullet_guise own, uint quantity) {
    return quantity == QUANTITY_SCALE          ? guise_scale(own)
           : quantity == QUANTITY_OPACITY      ? guise_opacity(own)
           : quantity == QUANTITY_LASER_LENGTH ? own.laser_length
                                               : own.laser_width;
}

// Within the quantity's range. What is no laser has no length or width.
SHARED bullet_guise guise_with(bullet_guise own, uint quantity, int value) {
    if (quantity == QUANTITY_SCALE)
        own = guise_with_scale(own, value);
    if (quantity == QUANTITY_OPACITY)
        own = guise_with_opacity(own, value);
    if (quantity == QUANTITY_LASER_LENGTH && own.laser_width != 0)
        own.laser_length = int_clamp(value, 0, SWEEP_LIMIT);
    if (quantity == QUANTITY_LASER_WIDTH && own.laser_width != 0)
        own.laser_width = int_clamp(value, LEAST_LASER_WIDTH, MOST_LASER_WIDTH);
    return own;
}

// A position is eased by the move of the tick before, so that hits are swept along it. This gives
// that move along one axis. In the ease's last tick the body is there, and makes its own.
SHARED int eased_move(script_ramp ease, int left, int coordinate) {
    return coordinate_add(to_int(ease_value(ease, QUANTITY_X, left)), 0) - coordinate;
}

#endif
