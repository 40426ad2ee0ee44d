// Which pixels the opaque cores of hostile bullets cover (render/culling.h).
//
// A bit stands for a square block of pixels. A word holds 8 x 4 blocks, a row to a byte, and a tile
// is 2 x 2 words. A plane is all the frame's tiles.
#ifndef SHARED_CULLING_H
#define SHARED_CULLING_H

#include "shared/prelude.h"

#define COVER_PLANES 32u
#define TILE_BLOCKS_ACROSS 16
#define TILE_BLOCKS_DOWN 8

BUFFER(covers, uint, 4u * COVER_PLANES, cover_tile, WORK)
BUFFER(full_from, uint, 1, cover_tile, WORK) // COVER_PLANES less the first plane that fills a tile

RECORD(cull_constants) {
    uvec4 first_planes; // of each channel, or 0 for one that takes no part
    ivec2 tiles;        // in a plane
    uint block_shift;   // log2 of a block's side in pixels
    uint class_planes;  // that each channel has
    uint even_slots;    // planes hold about equally many bullets for this many, and then ever more
    uint padding;
    uvec2 more_padding;
};

BUFFER(culling, cull_constants, ONE, bullet_layer, WORK)

// Some slots, counted back from the newest.
RECORD(cull_round) {
    uint first, end;
};

#endif
