// A laser is a bullet with BULLET_LASER and a record in a pool of its own. Its shape, for hits and
// for drawing alike, is a chain of segments thickened by its half width:
//
//   straight  one segment from the bullet's position, `span` along `angle`
//   curved    the bullet's positions at the ends of ticks laser_tail(...) to now
#ifndef SHARED_LASER_H
#define SHARED_LASER_H

#include "shared/prelude.h"

#define LASER_STRAIGHT 1u
#define LASER_CURVED 2u

#define LASER_BOUNCED 1u     // off a wall, at the end of the coming move
#define LASER_HAS_LEFT 2u    // the field, for good
#define LASER_LISTS 4u       // its hits on enemies have a place in the list
#define LASER_GRAZED_SHIFT 4 // a bit for each player that it grazed in this tick

#define LASER_HIT_TICKS 10u
#define LASER_GRAZE_TICKS 5u

#define TRAIL_NODES 128u

RECORD(laser_shape) {
    uint kind; // 0 in a free record
    uint span; // its length, in 16.16 or in ticks
    uint half_width;
    uint warning_ticks;
};

RECORD(laser_pose) {
    uint slot; // of its bullet
    uint angle;
    uint swung_from;    // `angle` again if it jumped there
    uint earlier_angle; // a tick ago
};

RECORD(laser_timers) {
    uint until_hit, until_graze; // ticks, a byte for each player
    uint hits;                   // in this tick: a bit for each player, or how many enemies
    uint flags;                  // the LASER_ bits
};

RECORD(laser_contact) {
    ivec2 position;
    int time;
    uint place; // of a friendly laser's hits in the list
};

RECORD(laser_record) {
    laser_shape shape;
    laser_pose pose;
    laser_timers timers;
    laser_contact contacts[4]; // for each player; a friendly laser has only its last, in the first
};

// A friendly laser has no trail, and keeps there the enemies that it has hit.
RECORD(enemy_struck) {
    uint id;
    uint next_hit_tick;
};

BUFFER(lasers, laser_record, 1, laser, STATE | OPTIONAL)
BUFFER(trails, ivec2, TRAIL_NODES, laser, STATE | OPTIONAL) // a ring of positions, by tick
BUFFER(free_lasers, uint, 1, laser, STATE | OPTIONAL)

SHARED uint trail_node(uint laser, uint tick) {
    return laser * TRAIL_NODES + tick % TRAIL_NODES;
}

// The tick of a curved laser's oldest node. `start` is the bullet's first moving tick.
SHARED uint laser_tail(laser_shape shape, uint start, uint now) {
    return now - (start - 1u) > shape.span ? now - shape.span : start - 1u;
}

// Whether it is still a harmless warning line in tick `now`.
SHARED bool laser_warns(laser_shape shape, uint start, uint now) {
    return shape.warning_ticks != 0u && now < start + shape.warning_ticks;
}

#endif
