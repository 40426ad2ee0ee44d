// Finds the regions, sensors or black holes that a box may touch, as bits.
#include "bullets/tick.glsl"
#include "shared/target.h"

READS(areas);

uvec2 areas_along(int table, int corner, int low, int high) {
    int first = corner >> tick.area_shift;
    return fetch(areas, table + grid_cell(high, first, tick.area_shift, AREA_CELLS)).started &
           fetch(areas, table + grid_cell(low, first, tick.area_shift, AREA_CELLS)).unended;
}

uvec2 areas_near(int table, ivec4 box) {
    return areas_along(table, tick.field_box.x, box.x, box.z) &
           areas_along(table + AREA_CELLS, tick.field_box.y, box.y, box.w);
}

// Removes the lowest bit and returns its number.
uint take_lowest(inout uvec2 bits) {
    int lowest = bits.x != 0u ? findLSB(bits.x) : 32 + findLSB(bits.y);
    bits &= wide_sub(bits, uvec2(1u, 0u));
    return uint(lowest) & 63u;
}
