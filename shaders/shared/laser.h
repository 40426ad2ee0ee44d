// A laser is a bullet with BULLET_LASER and a record in a pool of its own. Its shape, for hits and
// for drawing alike, is a chain of segments thickened by its half width:
//
//   straight  one segment from the bullet's position, `length` along `angle`
//   curved    the bullet's positions at the ends of ticks laser_tail(...) to now
//
// Rows of a record in `lasers`:
//
//   SHAPE    x kind, or 0 when free; y length, in 16.16 or in ticks; z half width; w warning ticks
//   POSE     x the bullet's slot; y angle; z the angle that it swung from, which is y again if it
//            jumped there; w the angle a tick earlier
//   TIMERS   ticks until it may x hit and y graze again, a byte for each player; z the players that
//            it hit in this tick, or how many enemies; w the LASER_ bits
//   CONTACT  for each player that it hit: xy where and z when. A friendly one has only the first:
//            xy where it last hit and z the place of its hits in the list
//
// Row COUNTER_ROW_LASERS of `counters` is a dispatch over the records that may be in use.
#ifndef SHARED_LASER_H
#define SHARED_LASER_H

#include "shared/prelude.h"

#define LASER_STRAIGHT 1u
#define LASER_CURVED 2u

#define LASER_SHAPE 0u
#define LASER_POSE 1u
#define LASER_TIMERS 2u
#define LASER_CONTACT 3u
#define LASER_ROWS 7u

#define LASER_BOUNCED 1u  // off a wall, at the end of the coming move
#define LASER_HAS_LEFT 2u // the field, for good
#define LASER_LISTS 4u    // its hits on enemies have a place in the list

#define LASER_HIT_TICKS 10u
#define LASER_GRAZE_TICKS 5u

// `trails` holds a ring of positions for each record, a uvec2 for each tick. A friendly laser
// has no trail, and keeps there the enemies that it has hit: x an id and y the tick of the next
// hit.
#define TRAIL_NODES 128u

SHARED uint laser_row(uint laser, uint row) {
    return laser * LASER_ROWS + row;
}

SHARED uint trail_node(uint laser, uint tick) {
    return laser * TRAIL_NODES + tick % TRAIL_NODES;
}

// The tick of a curved laser's oldest node. `start` is the bullet's first moving tick.
SHARED uint laser_tail(uvec4 shape, uint start, uint now) {
    return now - (start - 1u) > shape.y ? now - shape.y : start - 1u;
}

// Whether it is still a harmless warning line in tick `now`.
SHARED bool laser_warns(uvec4 shape, uint start, uint now) {
    return shape.w != 0u && now < start + shape.w;
}

#endif
