// Which plane of `covers` a bullet belongs to. Plane 0 stays empty.
#include "shared/culling.h"
#include "shared/ordering.h"

CONSTANTS(culling);
READS(extent);

uint slots_in_use() {
    return read(extent).slots.items;
}

// The bits of a float rise as its logarithm does, and are the same in every shader.
uint log_of(uint newer) {
    return (floatBitsToUint(float(min(newer + culling.even_slots, 1u << 24))) -
            floatBitsToUint(float(culling.even_slots))) >>
           10;
}

// Among its channel's planes, for a bullet with so many slots after it. It never falls as they
// grow.
uint plane_in_class(uint newer) {
    return min(log_of(newer) * culling.class_planes / (log_of(slots_in_use()) + 1u),
               culling.class_planes - 1u);
}

int first_tile_of(uint plane) {
    return int(plane) * culling.tiles.x * culling.tiles.y;
}

// The bits of a word whose first column is `x`, between `from` and `to` in each of its rows.
uint bits_between(ivec4 from, ivec4 to, int x) {
    const uvec4 rows = uvec4(1u) << uvec4(0u, 8u, 16u, 24u);
    uvec4 bits = (rows << clamp(to - x, 0, 8)) - (rows << clamp(from - x, 0, 8));
    return bits.x | bits.y | bits.z | bits.w;
}
