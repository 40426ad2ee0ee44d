// How much of a straight laser is left in front of the walls (block_lasers.comp).
#include "shared/fields.h"
#include "shared/laser.h"

READS(walling);

// At the end of the tick.
laser_shape lit_part(laser_shape shape, uint slot) {
    shape.span -= min(fetch(walling, slot).hidden, shape.span);
    return shape;
}

// All through the tick, so that a swinging beam never sweeps what is behind a wall.
uint span_in_swing(laser_shape shape, uint slot) {
    return shape.span - min(fetch(walling, slot).hidden_before, shape.span);
}
