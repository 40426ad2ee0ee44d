// What only some bullets have. Each member of bullet_fields is an array of its own, which the call
// that first needs it allocates. Until then it reads as zeros, so zero must mean "without".
#ifndef SHARED_FIELDS_H
#define SHARED_FIELDS_H

#include "shared/guise.h"

// Read it with traits_unpack.
RECORD(packed_traits) {
    uint min_speed_and_bounces;
    uint max_speed_and_drag;
    uint drag_and_gravity;
    uint homing_and_extra;
};

#define COMBAT_REPORTS_END 1u
#define COMBAT_PICKUP 2u
#define COMBAT_DRAWN_IN 4u // a pickup that a player's magnet has caught
#define COMBAT_COLLECTED 8u
#define COMBAT_COLLECTOR_SHIFT 4

// The effects that its pattern names for it, as a row of style_effects, or 0. Play ignores it.
#define OUTFIT_SHIFT 16
#define OUTFIT_BITS 10
#define OUTFIT_MASK (((1u << OUTFIT_BITS) - 1u) << OUTFIT_SHIFT)

RECORD(bullet_combat) {
    uint teams;       // that it hits, in place of the other side
    uint hits_left;   // before it ends, if it pierces
    uint rehit_ticks; // it hits what it is inside when its age is a multiple of this
    uint flags;       // the COMBAT_ bits, and its outfit
};

SHARED uint outfit_of(uint flags) {
    return (flags & OUTFIT_MASK) >> OUTFIT_SHIFT;
}

// What it does at a wall. With none of these it ends there.
#define WALLING_BOUNCES 1u
#define WALLING_PASSES 2u
#define WALLING_TELLS 4u // its script, so a wall holds it for a tick before ending it
#define WALLING_BOUNCES_SHIFT 3
#define WALLING_BOUNCES_LEFT (0xFFu << WALLING_BOUNCES_SHIFT) // 0 for no limit
#define WALLING_RULES 0x7FFu

// What it last did there. These stay until the next tick's scripts have run.
#define WALLING_MET (1u << 11)
#define WALLING_BOUNCED (1u << 12)
#define WALLING_NORMAL 0xFFFF0000u // the top of an angle

#define WALLING_NEARS (1u << 13)     // it would meet a wall in the coming move, at `time`
#define WALLING_SHORTENED (1u << 14) // it is a capsule, and one of its hidden lengths is not zero
#define WALLING_UNTOLD (1u << 15)    // it is slowed, and its script has no turn in this tick

// Whether it needs its whole move back. A steered bullet has worked that out again already.
SHARED bool move_was_cut(uint flags, uint walling_flags) {
    return has(walling_flags, WALLING_MET) && !has(flags, BULLET_STEERED);
}

RECORD(bullet_walling) {
    uint flags;
    uint time;
    uint hidden; // the length that walls take off a straight laser, or off each end of a capsule
    uint hidden_before; // off a laser at most as it swung there; off a capsule a tick ago
};

RECORD(bullet_fields) {
    bullet_course rates; // what its course gains each tick
    packed_traits traits;
    bullet_combat combat;
    bullet_walling walling;
    bullet_guise guise;
};

FIELDS(bullet_fields, slot)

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

SHARED packed_traits traits_pack(bullet_traits t) {
    packed_traits p = {to_uint(t.min_speed) >> LIMIT_DROPPED_BITS << 8 | t.bounces,
                       to_uint(t.max_speed) >> LIMIT_DROPPED_BITS << 8 | (t.drag & 0xFFu),
                       t.drag >> 8 << 16 | t.gravity, (t.homing & 0xFFFF0000u) | t.extra};
    return p;
}

SHARED bullet_traits traits_unpack(packed_traits p) {
    bullet_traits t;
    t.min_speed = to_int(p.min_speed_and_bounces >> 8 << LIMIT_DROPPED_BITS);
    t.max_speed = to_int(p.max_speed_and_drag >> 8 << LIMIT_DROPPED_BITS);
    t.bounces = p.min_speed_and_bounces & 0xFFu;
    t.drag = p.drag_and_gravity >> 16 << 8 | (p.max_speed_and_drag & 0xFFu);
    t.gravity = p.drag_and_gravity & 0xFFFFu;
    t.homing = p.homing_and_extra & 0xFFFF0000u;
    t.extra = p.homing_and_extra & 0xFFFFu;
    return t;
}

#endif
