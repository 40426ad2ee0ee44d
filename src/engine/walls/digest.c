// The walls' part of the hash of the gameplay state, as docs/library.md defines it.
#include "walls/walls.h"

#include "descriptors/digest.h"
#include "descriptors/units.h"

void walls_add_to_digest(const wall_set *w, uvec2 *sum) {
    for (int i = 0; i < w->state.shape_count; i++) {
        const ergo_wall_desc *desc = &w->shapes[i].desc;
        ivec2 span = fixed_point(desc->span);
        digest_add(sum, PART_WALL, (uint)i + 1, fixed_point(desc->position),
                   fixed_point(desc->half_size),
                   uvec4((uint)fixed_length((double)desc->radius),
                         fixed_angle((double)desc->angle_turns), (uint)span.x, (uint)span.y));
    }
    tile_map map = w->state.map;
    int size = fixed_length((double)map.tile_size);
    for (size_t tile = 0; tile < tiles_in(map); tile++)
        if (w->tiles[tile])
            digest_add(sum, PART_TILE, w->tiles[tile], fixed_point(map.position), ivec2(size, size),
                       uvec4((uint)(tile % (size_t)map.columns), (uint)(tile / (size_t)map.columns),
                             0, 0));
}
