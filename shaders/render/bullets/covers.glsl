// What the culling passes share. `covers` holds, for each block of pixels, the key of the topmost
// bullet whose core covers all of it; `tile_covers` holds the lowest of those in each tile.
#include "render/styles/look.glsl"

PARAMETERS(cull_parameters);
layout(r32ui) readonly uniform uimage2D tile_covers;

// This bounds every loop over a bullet's blocks. A larger bullet is never culled.
const int MAX_REACH_BLOCKS = 30;
const int MAX_REACH_PIXELS = 100;

// Drawing order. Slots fit in 24 bits.
uint key_of(look l, uint slot) {
    return l.channel << 24 | slot;
}

int block_side() {
    return 1 << given().block_shift;
}

float max_reach() {
    return float(min(MAX_REACH_BLOCKS * block_side(), MAX_REACH_PIXELS));
}

ivec4 blocks_in(vec2 low, vec2 high) {
    return pixels_in(low, high) >> given().block_shift;
}

vec2 block_centre(ivec2 block) {
    return (vec2(block) + 0.5) * float(block_side());
}

// How far a block's outermost pixel centres lie from its own, on each axis.
float block_spread() {
    return 0.5 * float(block_side() - 1);
}

// With no blocks, there is nothing to show.
bool tiles_hide(ivec4 blocks, uint key) {
    ivec4 tiles = blocks >> TILE_SHIFT;
    if (!has_cells(blocks))
        return true;
    uint lowest = 0xFFFFFFFFu;
    ivec2 tile = tiles.xy;
    do
        lowest = min(lowest, imageLoad(tile_covers, tile).x);
    while (next_cell(tile, tiles));
    return key < lowest;
}
