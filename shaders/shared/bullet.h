// A bullet is a slot in several arrays, split by how often they are touched: one that flies
// straight touches only `motion` and `state` in a tick. Rarer things are in shared/fields.h. Slots
// are in birth order. A dead bullet keeps its slot, without BULLET_ALIVE, until the next
// compaction, and slots past the extent are dead too.
//
// Lengths are 16.16 pixels, speeds 12.20 pixels a tick, and angles 32 bits to a turn.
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
#define BULLET_STEERED (1u << 16)  // its move is worked out again each tick
#define BULLET_HARMLESS (1u << 17) // it neither hits nor grazes, and sensors miss it
#define BULLET_SCRIPTED (1u << 18)
#define BULLET_LASER (1u << 19)
#define BULLET_FALLS (1u << 20) // it has gravity
#define BULLET_GRAZED_SHIFT 21  // a bit for each player
#define BULLET_SLOW_SHIFT 25    // ticks of half speed left

// In place of those ticks: a region takes it part of the way through this move, at the time that
// stands in place of its regions.
#define BULLET_CUT_SHORT (127u << BULLET_SLOW_SHIFT)
#define BULLET_WALLED (126u << BULLET_SLOW_SHIFT) // the same, for a wall

// Until it has been aimed, a bullet keeps this in place of its regions, with the radius it starts
// at.
#define AWAITS_AIM 0x80000000u
#define AIMED_BY_HOST 0x40000000u // since then, so it stays where it is and as it points

RECORD(bullet_motion) {
    ivec2 position;
    ivec2 move; // its latest; before the first, the one to come
};

RECORD(bullet_state) {
    uint flags;
    uint first_tick, last_tick; // of its moves
    uint regions;               // that have affected it, by slot
};

RECORD(bullet_label) {
    uvec2 id;    // read it with bullet_id
    uint script; // its record, or with none its family (shared/family.h)
    uint tag_and_damage;
};

// Its velocity is `speed` along `angle`, plus `drift`.
RECORD(bullet_course) {
    uint angle;
    int speed;
    ivec2 drift;
};

RECORD(style_hitbox) {
    ivec2 half_size;
    int half_length, radius;
};

#define STYLE_COUNT (BULLET_STYLE_MASK + 1u)

BUFFER(motion, bullet_motion, 1, slot, STATE)
BUFFER(state, bullet_state, 1, slot, STATE)
BUFFER(label, bullet_label, 1, slot, STATE)
BUFFER(course, bullet_course, 1, slot, STATE)
BUFFER(hitboxes, style_hitbox, STYLE_COUNT, simulation, WORK)

// 16 bits for each slot: where a piercing bullet's capsule pointed a tick ago, within half a turn.
BUFFER(axes, uint, 1, slot_pair, OPTIONAL)

SHARED uint tag_of(uint tag_and_damage) {
    return tag_and_damage & 0xFFFFu;
}

SHARED uint damage_of(uint tag_and_damage) {
    return tag_and_damage >> 16;
}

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

// A lifetime of 0 is for ever.
SHARED bullet_state state_at_birth(uint flags, uint first_tick, uint lifetime) {
    bullet_state life = {flags | BULLET_ALIVE, first_tick,
                         lifetime == 0u ? NEVER : first_tick + lifetime - 1u, 0u};
    return life;
}

// Whether it is in the picture at the end of tick `now`. It shows, unmoved, a tick before it
// starts.
SHARED bool bullet_visible(bullet_state life, uint now) {
    return has(life.flags, BULLET_ALIVE) && life.first_tick <= now + 1u;
}

// Whether it takes part in tick `now`, and so has moved by the end of it.
SHARED bool bullet_active(bullet_state life, uint now) {
    return has(life.flags, BULLET_ALIVE) && life.first_tick <= now && life.last_tick >= now;
}

SHARED bool is_walled(uint flags) {
    return (flags & BULLET_CUT_SHORT) == BULLET_WALLED;
}

// The time in this move from which it touches nothing.
SHARED uint cutoff_of(bullet_state life) {
    return life.flags >= BULLET_WALLED ? life.regions : NEVER;
}

// In 12.20.
SHARED ivec2 course_velocity(bullet_course heading) {
    ivec2 polar = vector_scale(turn_vector(heading.angle), heading.speed, UNIT_BITS);
    return ivec2(polar.x + heading.drift.x, polar.y + heading.drift.y);
}

// Halves round away from zero, so that mirrored motions stay mirrored.
SHARED int speed_to_move(int speed) {
    return (speed + (speed >> 31) + (1 << (SPEED_BITS - POSITION_BITS - 1))) >>
           (SPEED_BITS - POSITION_BITS);
}

// The move, in 16.16, that a course gives.
SHARED ivec2 course_move(bullet_course heading) {
    ivec2 velocity = course_velocity(heading);
    return ivec2(speed_to_move(velocity.x), speed_to_move(velocity.y));
}

SHARED int speed_clamp(int speed) {
    return int_clamp(speed, -SPEED_LIMIT, SPEED_LIMIT);
}

SHARED int coordinate_add(int a, int b) {
    return int_clamp(a + b, -COORDINATE_LIMIT, COORDINATE_LIMIT);
}

// Whether it travels along its angle.
SHARED bool course_is_forward(bullet_course heading) {
    return (heading.drift.x | heading.drift.y) == 0 && heading.speed >= 0;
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

SHARED uvec2 bullet_id(bullet_label name) {
    return uvec2(name.id.x, name.id.y & ~KEPT_MASK);
}

// A vector of any length that its sprite and its capsule point along, or zero if they point along
// its angle, as those of an attached bullet always do. `heading` and `name` matter only when it is
// still.
SHARED ivec2 bullet_facing(bullet_motion path, bullet_course heading, bullet_label name,
                           bool is_attached) {
    ivec2 move = path.move;
    bool still = move_is_still(move);
    if (is_attached || !still || !has(name.id.y, KEPT_MASK))
        return is_attached || (still && course_is_forward(heading)) ? ivec2(0, 0) : move;
    uint slope = ((name.id.y & (KEPT_STEEP - 1u)) >> KEPT_SHIFT) - 1u,
         one = to_uint(KEPT_SLOPE_ONE);
    bool steep = has(name.id.y, KEPT_STEEP);
    return ivec2(int_with_sign(steep ? slope : one, has(name.id.y, KEPT_LEFT)),
                 int_with_sign(steep ? one : slope, has(name.id.y, KEPT_UP)));
}

// The same as a unit vector, in 2.30.
SHARED ivec2 bullet_axis(bullet_motion path, bullet_course heading, bullet_label name,
                         bool is_attached) {
    ivec2 facing = bullet_facing(path, heading, name, is_attached);
    return (facing.x | facing.y) != 0 ? vector_unit(facing) : turn_vector(heading.angle);
}

#endif
