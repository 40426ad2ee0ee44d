// The walls of a swarm.
#pragma once

#include <ergo/ergo.h>

typedef enum {
    MASONRY_NONE,
    MASONRY_BLOCKS, // 10,000 tiles of 8 px, in a hundred squares
    MASONRY_GRAVEL, // 10,000 tiles of 4 px, each alone
    MASONRY_SHAPES, // a hundred circles, boxes and segments
} masonry;

ergo_code masonry_build(ergo_world *world, masonry kind);
