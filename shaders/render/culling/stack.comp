// One invocation for each tile. Adds to each plane of `covers` that a round has changed all those
// before it, and notes in full_from the first that fills the tile.
#include "render/common/frame.glsl"
#include "render/culling/planes.glsl"

layout(local_size_x = GROUP_SIZE) in;

PARAMETERS(cull_round);
UPDATES(covers);
UPDATES(full_from);

uint inside_word(ivec2 first) {
    ivec4 window = ivec4(frame.window.xy, frame.window.zw - 1) >> culling.block_shift;
    ivec4 rows = first.y + ivec4(0, 1, 2, 3);
    bvec4 shown = equal(min(max(rows, window.y), window.w), rows);
    return bits_between(ivec4(window.x),
                        mix(ivec4(window.x), ivec4(max(window.z + 1, window.x)), shown), first.x);
}

uvec4 tile_at(int index) {
    return uvec4(load(covers, 4 * index), load(covers, 4 * index + 1), load(covers, 4 * index + 2),
                 load(covers, 4 * index + 3));
}

void main() {
    int tile = int(gl_GlobalInvocationID.x);
    if (tile >= first_tile_of(1u))
        return;
    ivec2 first = ivec2(tile % culling.tiles.x * TILE_BLOCKS_ACROSS,
                        tile / culling.tiles.x * TILE_BLOCKS_DOWN);
    uvec4 inside = uvec4(inside_word(first), inside_word(first + ivec2(8, 0)),
                         inside_word(first + ivec2(0, 4)), inside_word(first + ivec2(8, 4)));

    uvec4 firsts = culling.first_planes;
    uint plane = 1u + plane_in_class(given().first);
    uint last = max(max(firsts.y, firsts.z), firsts.w) + plane_in_class(given().end - 1u);
    uint full = load(full_from, tile);
    uvec4 so_far = tile_at(first_tile_of(plane - 1u) + tile);
    do {
        int index = first_tile_of(plane) + tile;
        so_far |= tile_at(index);
        covers[4 * index] = so_far.x;
        covers[4 * index + 1] = so_far.y;
        covers[4 * index + 2] = so_far.z;
        covers[4 * index + 3] = so_far.w;
        full = (so_far & inside) == inside ? max(full, COVER_PLANES - plane) : full;
    } while (++plane <= last);
    full_from[tile] = full;
}
