// `axes` is written afresh in every tick, so no compaction or snapshot has to keep it.
#include "shared/fixed.h"

#define AXIS_DROPPED_BITS 15

uint axis_pack(uint angle) {
    return (angle + (1u << (AXIS_DROPPED_BITS - 1))) >> AXIS_DROPPED_BITS & 0xFFFFu;
}

// A bullet that has not turned by more than the rounding keeps its exact axis.
ivec2 earlier_axis(uint packed_axis, ivec2 axis) {
    ivec2 earlier = turn_vector(packed_axis << AXIS_DROPPED_BITS);
    return abs(vector_across(axis, earlier)) < 1 << AXIS_DROPPED_BITS ? axis : earlier;
}
