// A bullet is one uvec4 in each of six arrays, split by how often they are touched. Slots are in
// birth order. A dead bullet keeps its slot, without BULLET_ALIVE, until the next compaction, and
// slots past the extent are dead too.
//
//   motion  xy position and zw its latest move (before the first: the one to come), 16.16 pixels
//   state   x the flags below; y the tick of its first move; z the tick of its last; w the regions
//           that have affected it
//   label   xy id, and see bullet_id; z its script; w tag, and damage in the high half
//   course  x angle; y speed and zw Cartesian velocity, 12.20
//   rates   what `course` gains each tick
//   traits  see bullet_traits
#ifndef SHARED_BULLET_H
#define SHARED_BULLET_H

#include "shared/fixed.h"

#define POSITION_BITS 16
#define SPEED_BITS 20
#define PIXEL 65536
#define SPEED_LIMIT (1000 << SPEED_BITS)
#define COORDINATE_LIMIT (16000 << POSITION_BITS)
#define NEVER 0xFFFFFFFFu
#define NO_INDEX 0xFFFFFFFFu
#define TICK_LIMIT 0x40000000

// Last ticks that are always past. The first also makes the bullet pop.
#define ENDED_CANCELLED 0u
#define ENDED_QUIETLY 1u

#define BULLET_STYLE_MASK 0x7Fu
#define BULLET_COLOUR_SHIFT 7
#define BULLET_COLOUR_MASK (0x3Fu << BULLET_COLOUR_SHIFT)
#define BULLET_ALIVE (1u << 13)
#define BULLET_FRIENDLY (1u << 14)
#define BULLET_PIERCING (1u << 15)
#define BULLET_STEERED (1u << 16) // its move is worked out again each tick
#define BULLET_SEEKS (1u << 17)   // it homes, or has speed limits
#define BULLET_SCRIPTED (1u << 18)
#define BULLET_LASER (1u << 19)
#define BULLET_FALLS (1u << 20) // it has gravity
#define BULLET_GRAZED_SHIFT 21  // a bit for each player
#define BULLET_SLOW_SHIFT 25    // ticks of half speed left

// In place of those ticks: a region takes it part of the way through this move, at the time that
// stands in place of its regions.
#define BULLET_CUT_SHORT (127u << BULLET_SLOW_SHIFT)

SHARED bool has(uint flags, uint bits) {
    return (flags & bits) != 0u;
}

SHARED uint bullet_style(uint flags) {
    return flags & BULLET_STYLE_MASK;
}

// From 1. The renderer wraps it round the columns of the style's sheet.
SHARED uint bullet_colour(uint flags) {
    return (flags & BULLET_COLOUR_MASK) >> BULLET_COLOUR_SHIFT;
}

// Whether it is in the picture at the end of tick `now`. It shows, unmoved, a tick before it
// starts.
SHARED bool bullet_visible(uvec4 state, uint now) {
    return has(state.x, BULLET_ALIVE) && state.y <= now + 1u;
}

// Whether it takes part in tick `now`, and so has moved by the end of it.
SHARED bool bullet_active(uvec4 state, uint now) {
    return has(state.x, BULLET_ALIVE) && state.y <= now && state.z >= now;
}

SHARED ivec2 bullet_position(uvec4 motion) {
    return ivec2(to_int(motion.x), to_int(motion.y));
}

SHARED ivec2 bullet_move(uvec4 motion) {
    return ivec2(to_int(motion.z), to_int(motion.w));
}

// In 12.20.
SHARED ivec2 course_velocity(uvec4 course) {
    ivec2 polar = vector_scale(turn_vector(course.x), to_int(course.y), UNIT_BITS);
    return ivec2(polar.x + to_int(course.z), polar.y + to_int(course.w));
}

// Halves round away from zero, so that mirrored motions stay mirrored.
SHARED int speed_to_move(int speed) {
    return (speed + (speed >> 31) + (1 << (SPEED_BITS - POSITION_BITS - 1))) >>
           (SPEED_BITS - POSITION_BITS);
}

// The move, in 16.16, that a course gives.
SHARED ivec2 course_move(uvec4 course) {
    ivec2 velocity = course_velocity(course);
    return ivec2(speed_to_move(velocity.x), speed_to_move(velocity.y));
}

SHARED int speed_clamp(int speed) {
    return int_clamp(speed, -SPEED_LIMIT, SPEED_LIMIT);
}

// Whether it travels along its angle.
SHARED bool course_is_forward(uvec4 course) {
    return (course.z | course.w) == 0u && to_int(course.y) >= 0;
}

// Below 1/256 px a tick, rounding starts to show in a move's direction.
SHARED bool move_is_still(ivec2 move) {
    return (int_magnitude(move.x) | int_magnitude(move.y)) < 256u;
}

// The high bits of a label's id hold the way that a stopped bullet last moved: its octant, and one
// more than its slope. They are zero if that was along its angle, which it then goes on turning
// with.
#define ID_BITS 48
#define KEPT_MASK (~0u << KEPT_SHIFT)
#define KEPT_SHIFT (ID_BITS - 32)
#define KEPT_LEFT (1u << 31)
#define KEPT_UP (1u << 30)
#define KEPT_STEEP (1u << 29)
#define KEPT_SLOPE_ONE 4096

SHARED uvec2 bullet_id(uvec4 label) {
    return uvec2(label.x, label.y & ~KEPT_MASK);
}

// A vector of any length that its sprite and its capsule point along, or zero if they point along
// its angle. `course` and `label` matter only when it is still.
SHARED ivec2 bullet_facing(uvec4 motion, uvec4 course, uvec4 label) {
    ivec2 move = bullet_move(motion);
    bool still = move_is_still(move);
    if (!still || !has(label.y, KEPT_MASK))
        return still && course_is_forward(course) ? ivec2(0, 0) : move;
    uint slope = ((label.y & (KEPT_STEEP - 1u)) >> KEPT_SHIFT) - 1u, one = to_uint(KEPT_SLOPE_ONE);
    bool steep = has(label.y, KEPT_STEEP);
    return ivec2(int_with_sign(steep ? slope : one, has(label.y, KEPT_LEFT)),
                 int_with_sign(steep ? one : slope, has(label.y, KEPT_UP)));
}

// The same as a unit vector, in 2.30.
SHARED ivec2 bullet_axis(uvec4 motion, uvec4 course, uvec4 label) {
    ivec2 facing = bullet_facing(motion, course, label);
    return (facing.x | facing.y) != 0 ? vector_unit(facing) : turn_vector(course.x);
}

#define DRAG_BITS 24
#define GRAVITY_BITS 9
#define LIMIT_DROPPED_BITS 6
#define HOMING_DROPPED_BITS 16

RECORD(bullet_traits) {
    int min_speed, max_speed; // 12.20; a maximum of 0 means that neither applies
    uint bounces;
    uint drag;    // below 1 << DRAG_BITS
    uint gravity; // with GRAVITY_BITS of fraction
    uint homing;  // an angle
    uint extra;   // 16 bits: a laser's index, or else the top of the spin angle of each tick
};

SHARED uvec4 traits_pack(bullet_traits t) {
    return uvec4(to_uint(t.min_speed) >> LIMIT_DROPPED_BITS << 8 | t.bounces,
                 to_uint(t.max_speed) >> LIMIT_DROPPED_BITS << 8 | (t.drag & 0xFFu),
                 t.drag >> 8 << 16 | t.gravity, (t.homing & 0xFFFF0000u) | t.extra);
}

SHARED bullet_traits traits_unpack(uvec4 traits) {
    bullet_traits t;
    t.min_speed = to_int(traits.x >> 8 << LIMIT_DROPPED_BITS);
    t.max_speed = to_int(traits.y >> 8 << LIMIT_DROPPED_BITS);
    t.bounces = traits.x & 0xFFu;
    t.drag = traits.z >> 16 << 8 | (traits.y & 0xFFu);
    t.gravity = traits.z & 0xFFFFu;
    t.homing = traits.w & 0xFFFF0000u;
    t.extra = traits.w & 0xFFFFu;
    return t;
}

// A row of `hitboxes`, for each style: xy half size, z half length and w radius, in 16.16.

#endif
