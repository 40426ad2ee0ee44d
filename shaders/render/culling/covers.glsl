// What the passes share that write and read a bullet's part of `covers`. They go over it in bands
// of four rows, and work out where its shape starts and ends in each row.
#include "render/culling/planes.glsl"
#include "render/styles/look.glsl"

READS(full_from);

// This bounds every loop over a bullet's blocks. A larger bullet is never culled.
const int MAX_REACH_BLOCKS = 50;
const int MAX_REACH_PIXELS = 100;

// 0 if it takes no part.
uint plane_of(look l, uint slot) {
    uvec4 firsts = culling.first_planes;
    uint first = l.channel == CHANNEL_LARGE    ? firsts[CHANNEL_LARGE]
                 : l.channel == CHANNEL_MEDIUM ? firsts[CHANNEL_MEDIUM]
                 : l.channel == CHANNEL_SMALL  ? firsts[CHANNEL_SMALL]
                                               : 0u;
    return first != 0u ? first + plane_in_class(slots_in_use() - 1u - slot) : 0u;
}

float max_reach() {
    return float(min(MAX_REACH_BLOCKS << culling.block_shift, MAX_REACH_PIXELS));
}

float blocks_a_pixel() {
    return 1.0 / float(1 << culling.block_shift);
}

// How far a block's outermost pixel centres lie from its own, in pixels.
float block_spread() {
    return 0.7072 * float((1 << culling.block_shift) - 1);
}

ivec4 blocks_in(vec2 low, vec2 high) {
    return pixels_in(low, high) >> culling.block_shift;
}

// Of the word that holds a block.
int word_at(int first_tile, int x, int y) {
    return (first_tile + (y >> 3) * culling.tiles.x + (x >> 4)) * 4 + (y >> 1 & 2) + (x >> 3 & 1);
}

struct band {
    ivec4 from, to; // in each row, the blocks from the one up to but not including the other
};

// The blocks of a box whose centres lie from `left` to `right`, in the rows from `y` that are
// `met`.
band band_of(vec4 left, vec4 right, bvec4 met, int y, ivec4 blocks) {
    ivec4 rows = y + ivec4(0, 1, 2, 3);
    ivec4 from = max(ivec4(ceil(left - 0.5)), blocks.x);
    ivec4 to = min(ivec4(floor(right + 0.5)), blocks.z + 1);
    ivec4 counts = ivec4(met) & ivec4(equal(clamp(rows, blocks.y, blocks.w), rows));
    return band(from, from + (max(to - from, 0) & -counts));
}

// Whether earlier planes fill every tile that these blocks touch. With none, nothing shows.
bool tiles_hide(ivec4 blocks, uint plane) {
    if (!has_cells(blocks))
        return true;
    ivec4 tiles = blocks >> ivec4(4, 3, 4, 3);
    ivec2 tile = tiles.xy;
    uint least = COVER_PLANES;
    do
        least = min(least, fetch(full_from, tile.y * culling.tiles.x + tile.x));
    while (next_cell(tile, tiles));
    return COVER_PLANES - least < plane;
}
