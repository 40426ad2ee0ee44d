// What is cast at walls, and what it meets.
#include "shared/wall.h"

CONSTANTS(walls);

// Nothing is thinner than this, so that rounding cannot carry a centre into a wall: 1/16 px.
#define LEAST_BODY 4096

// A box plus a disc.
struct wall_body {
    ivec2 half_size;
    int radius; // at least LEAST_BODY
};

struct wall_meeting {
    uint wall;   // or NO_INDEX
    int time;    // 2.30
    ivec2 move;  // that leaves the body against the wall, as that stands at the end of the tick
    uint normal; // an angle
    int push;
    bool buried; // its centre was already inside
};

wall_meeting no_wall(ivec2 move) {
    return wall_meeting(NO_INDEX, UNIT_ONE, move, 0u, 0, false);
}

// A tie goes to the lower number.
bool comes_first(wall_meeting a, wall_meeting b) {
    return a.wall != NO_INDEX && (a.time < b.time || (a.time == b.time && a.wall < b.wall));
}

ivec4 path_bounds(ivec2 from, ivec2 move, ivec2 extent) {
    return ivec4(from + min(move, 0) - extent, from + max(move, 0) + extent);
}
